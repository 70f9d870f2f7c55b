// SPDX-License-Identifier: Apache-2.0
// Any signed 25-bit value modulo q, two cycles later.
//
// High bits are replaced by their residues, from tables of at most six inputs: one LUT for each bit
// of a residue. That needs no multiplier, and leaves no Montgomery factor.
module pqm_accel_reduce
  import pqm_accel_pkg::*;
(
  input  logic        clk_i,
  input  logic        enable_i,
  input  logic [24:0] value_i,
  output coeff_t      residue_o
);

  coeff_t top_residues[64], middle_residues[64], last_residues[8];

  for (genvar i = 0; i < 64; i++) begin : gen_first_tables
    assign top_residues[i] = coeff_t'(modulo_q((i < 32 ? i : i - 64) * 2 ** 19));
    assign middle_residues[i] = coeff_t'(modulo_q(i * 2 ** 13));
  end
  for (genvar i = 0; i < 8; i++) begin : gen_last_table
    assign last_residues[i] = coeff_t'(modulo_q(i * 2 ** 11));
  end

  logic [13:0] folded_q;  // Below 2^13 + 2q.
  logic [12:0] refolded;  // Below 2^11 + q.

  assign refolded = 13'(folded_q[10:0]) + 13'(last_residues[folded_q[13:11]]);

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      folded_q <= 14'(value_i[12:0]) + 14'(middle_residues[value_i[18:13]]) +
          14'(top_residues[value_i[24:19]]);
      residue_o <= subtract_q_once(refolded);
    end
  end

`ifndef SYNTHESIS
  // Promises that one subtraction is enough. Nothing is reset here, so the value may be unknown.
  RefoldedIsBelow2Q_A : assert property (@(posedge clk_i)
    !$isunknown(refolded) |-> refolded < 13'(2 * Q));
`endif

endmodule
