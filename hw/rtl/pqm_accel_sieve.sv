// SPDX-License-Identifier: Apache-2.0
// Compares 12-bit coefficients with q. For the rejection sampler it drops those that are too large
// and pairs up the rest; for a key it only reports them, and takes the same time.
module pqm_accel_sieve
  import pqm_accel_pkg::*;
(
  input  logic       clk_i,
  input  logic       clear_i,  // Between jobs.
  input  logic       reject_i,
  output logic       excess_o,

  input  logic       in_valid_i,
  output logic       in_ready_o,
  input  wide_pair_t in_pair_i,

  output logic       out_valid_o,
  input  logic       out_ready_i,
  output wide_pair_t out_pair_o
);

  logic [1:0] too_large, kept;
  logic [1:0] count;
  logic spare_valid_q;
  coeff_t spare_q;

  assign too_large = {in_pair_i[1][11:0] >= coeff_t'(Q), in_pair_i[0][11:0] >= coeff_t'(Q)};
  assign excess_o = in_valid_i && |too_large;

  assign kept = reject_i ? ~too_large : 2'b11;
  assign count = 2'(spare_valid_q) + 2'(kept[0]) + 2'(kept[1]);
  assign out_valid_o = in_valid_i && count[1];
  assign in_ready_o = out_ready_i || !count[1];

  always_comb begin
    out_pair_o = in_pair_i;
    if (spare_valid_q) out_pair_o[0][11:0] = spare_q;
    if (spare_valid_q && kept[0]) out_pair_o[1][11:0] = in_pair_i[0][11:0];
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {spare_valid_q, spare_q} <= '0;
    end else if (in_valid_i && in_ready_o) begin
      spare_valid_q <= count[0];
      if (|kept) spare_q <= kept[1] ? in_pair_i[1][11:0] : in_pair_i[0][11:0];
    end
  end

`ifndef SYNTHESIS
  // Assumes that a pair stays until it is taken.
  InHolds_A : assert property (@(posedge clk_i) disable iff (clear_i)
    in_valid_i && !in_ready_o |=> in_valid_i && $stable(in_pair_i));

  // Promises the same, that the sampler's pairs are below q, and that a key's pass untouched.
  OutHolds_A : assert property (@(posedge clk_i) disable iff (clear_i)
    out_valid_o && !out_ready_i |=> out_valid_o && $stable(out_pair_o));
  KeptIsBelowQ_A : assert property (@(posedge clk_i) disable iff (clear_i)
    reject_i && out_valid_o |-> out_pair_o[0] < 16'(Q) && out_pair_o[1] < 16'(Q));
  KeyPassesWhole_A : assert property (@(posedge clk_i) disable iff (clear_i)
    !reject_i && in_valid_i |-> out_valid_o && out_pair_o == in_pair_i);
`endif

endmodule
