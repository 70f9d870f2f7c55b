// SPDX-License-Identifier: Apache-2.0
// The unified butterfly. It takes operands in every cycle, and answers five cycles later.
//
//                    top           bottom
//   Cooley-Tukey     u + v w       u - v w
//   inverse_i        (u + v) / 2   (u - v) w       Gentleman-Sande
//   accumulate_i     the last top + v w
//
// Seven halvings are the inverse NTT's scaling, so its twiddles come halved too.
// In: u < q; |v w| < 2^24; for the inverse, 0 <= v < q. The engine asserts these, since
// only it knows which operands are in use.
module pqm_accel_butterfly
  import pqm_accel_pkg::*;
(
  input  logic   clk_i,
  input  logic   enable_i,
  input  logic   inverse_i,     // Steady while operands are inside.
  input  logic   accumulate_i,
  input  coeff_t u_i,
  input  wide_t  v_i,
  input  coeff_t w_i,
  output coeff_t top_o,
  output coeff_t bottom_o
);

  // What goes round the multiplier. The half is below 1.5 q: the last adder reduces it.
  typedef struct packed {
    logic        accumulate;
    logic [12:0] value;
  } bypass_t;

  logic [12:0] sum, half;
  bypass_t [3:0] bypass_q;
  wide_t value_q;
  coeff_t factor_q, product;

  assign sum  = 13'(u_i) + 13'(v_i[11:0]);
  assign half = (sum >> 1) + (sum[0] ? 13'((Q + 1) / 2) : '0);

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      bypass_q <= {bypass_q[2:0], accumulate_i, inverse_i ? half : 13'(u_i)};
      value_q  <= v_i - (inverse_i ? wide_t'(u_i) : '0);
      factor_q <= w_i;
    end
  end

  pqm_accel_multiplier u_multiplier (
    .clk_i,
    .enable_i,
    .value_i  (value_q),
    .factor_i (factor_q),
    .product_o(product)
  );

  logic [12:0] augend, difference;

  assign augend = bypass_q[3].accumulate ? 13'(top_o) : bypass_q[3].value;
  assign difference = (inverse_i ? '0 : bypass_q[3].value) - 13'(product);

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      top_o    <= subtract_q_once(augend + (inverse_i ? '0 : 13'(product)));
      bottom_o <= difference[11:0] + (difference[12] ? coeff_t'(Q) : '0);
    end
  end

endmodule
