// SPDX-License-Identifier: Apache-2.0
// Joins coefficients into a stream of words, two in a cycle. This is the second half of Compress,
// and ByteEncode.
//
// For d bits the butterflies have made r = 2^d x mod q. The quotient (2^d x - r) / q is then
// -r / q modulo 2^d, and it rounds up if r > q / 2. So nothing divides.
module pqm_accel_packer
  import pqm_accel_pkg::*;
(
  input  logic        clk_i,
  input  logic        clear_i,  // Between jobs.
  input  code_e       code_i,

  input  logic        pair_valid_i,
  output logic        pair_ready_o,
  input  pair_t       pair_i,

  output logic        word_valid_o,
  input  logic        word_ready_i,
  output logic [31:0] word_o
);

  function automatic logic [10:0] quotient(coeff_t r);
    // 1 / q is 1 + 3 * 2^8 modulo 2^11.
    logic [10:0] over_q = {r[10:8] + r[2:0] + {r[1:0], 1'b0}, r[7:0]};
    return 11'(r > coeff_t'(Q / 2)) - over_q;
  endfunction

  logic [10:0] first, second;
  logic [31:0] bits, bits_q;
  logic bits_valid_q;

  assign first  = quotient(pair_i[0]);
  assign second = quotient(pair_i[1]);

  always_comb begin
    unique case (code_i)
      Compressed1: bits = 32'({second[0], first[0]});
      Compressed4: bits = 32'({second[3:0], first[3:0]});
      Compressed5: bits = 32'({second[4:0], first[4:0]});
      Compressed10: bits = 32'({second[9:0], first[9:0]});
      Compressed11: bits = 32'({second, first});
      Encoded12: bits = 32'(pair_i);
      default: bits = {16'(pair_i[1]), 16'(pair_i[0])};
    endcase
  end

  // The word being filled holds twice `offset_q` bits.
  logic [31:0] partial_q;
  logic [3:0] offset_q;
  logic [4:0] pair_end;
  logic [63:0] joined;
  logic joins;

  assign joined = 64'(bits_q) << {offset_q, 1'b0} | 64'(partial_q);
  assign pair_end = 5'(offset_q) + code_bits(code_i);
  assign joins = bits_valid_q && (!pair_end[4] || word_ready_i || !word_valid_o);
  assign pair_ready_o = joins || !bits_valid_q;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {bits_valid_q, bits_q, partial_q, offset_q, word_valid_o, word_o} <= '0;
    end else begin
      if (pair_ready_o) {bits_valid_q, bits_q} <= {pair_valid_i, bits};
      if (word_ready_i) word_valid_o <= 1'b0;
      if (joins) begin
        offset_q  <= pair_end[3:0];
        partial_q <= pair_end[4] ? joined[63:32] : joined[31:0];
        if (pair_end[4]) {word_valid_o, word_o} <= {1'b1, joined[31:0]};
      end
    end
  end

`ifndef SYNTHESIS
  // Assumes one of the port's codes for the whole job, and reduced pairs that stay until taken.
  CodeIsThePorts_A : assert property (@(posedge clk_i) disable iff (clear_i)
    code_i <= Plain16);
  CodeHolds_A : assert property (@(posedge clk_i) disable iff (clear_i)
    !clear_i |=> $stable(code_i));
  PairIsBelowQ_A : assert property (@(posedge clk_i) disable iff (clear_i)
    pair_valid_i |-> pair_i[0] < coeff_t'(Q) && pair_i[1] < coeff_t'(Q));
  PairHolds_A : assert property (@(posedge clk_i) disable iff (clear_i)
    pair_valid_i && !pair_ready_o |=> pair_valid_i && $stable(pair_i));

  // Promises that a word stays until it is taken.
  WordHolds_A : assert property (@(posedge clk_i) disable iff (clear_i)
    word_valid_o && !word_ready_i |=> word_valid_o && $stable(word_o));
`endif

endmodule
