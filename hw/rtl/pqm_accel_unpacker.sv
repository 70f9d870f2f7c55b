// SPDX-License-Identifier: Apache-2.0
// Cuts a stream of words into coefficients, two in a cycle. This is ByteDecode, the first half of
// Decompress, and the noise sampler.
//
// Decompress(y) is (q y - s) / 2^d, where s is the low d bits of q y taken as a signed number.
// Modulo q that is s times -2^-d. So this gives s, and the butterflies multiply.
module pqm_accel_unpacker
  import pqm_accel_pkg::*;
(
  input  logic        clk_i,
  input  logic        clear_i,  // Between jobs.
  input  code_e       code_i,

  input  logic        word_valid_i,
  output logic        word_ready_o,
  input  logic [31:0] word_i,

  output logic        pair_valid_o,
  input  logic        pair_ready_i,
  output wide_pair_t  pair_o
);

  function automatic wide_t noise(logic [2:0] plus, logic [2:0] minus);
    logic [2:0] difference = 3'($countones(plus)) - 3'($countones(minus));
    return wide_t'(signed'(difference));
  endfunction

  function automatic wide_t value_of(code_e code, logic [15:0] bits);
    // q is 1 + 5 * 2^8 modulo 2^11.
    logic [10:0] times_q = {bits[10:8] + bits[2:0] + {bits[0], 2'b00}, bits[7:0]};

    unique case (code)
      Compressed1: return wide_t'(signed'(times_q[0:0]));
      Compressed4: return wide_t'(signed'(times_q[3:0]));
      Compressed5: return wide_t'(signed'(times_q[4:0]));
      Compressed10: return wide_t'(signed'(times_q[9:0]));
      Compressed11: return wide_t'(signed'(times_q));
      Encoded12: return wide_t'(bits[11:0]);
      Noise2: return noise(3'(bits[1:0]), 3'(bits[3:2]));
      Noise3: return noise(bits[2:0], bits[5:3]);
      default: return bits;
    endcase
  endfunction

  // The next pair starts in this word, at twice `offset_q` bits, and may run on into the next.
  logic [31:0] this_q, next_q, window;
  logic this_valid_q, next_valid_q;
  logic [3:0] offset_q;
  logic [4:0] pair_end;
  logic cuts, moves_up;

  assign window = 32'({next_q, this_q} >> {offset_q, 1'b0});
  assign pair_end = 5'(offset_q) + code_bits(code_i);
  assign cuts = this_valid_q && (next_valid_q || pair_end <= 5'd16) &&
      (pair_ready_i || !pair_valid_o);
  assign moves_up = !this_valid_q || (cuts && pair_end[4]);
  assign word_ready_o = !clear_i && (moves_up || !next_valid_q);

  // Above the code's own bits, value_of does not look: those are left as for 16.
  logic [15:0] second_bits;

  always_comb begin
    unique case (code_i)
      Compressed1: second_bits = {window[31:17], window[1]};
      Compressed4, Noise2: second_bits = {window[31:20], window[7:4]};
      Compressed5: second_bits = {window[31:21], window[9:5]};
      Noise3: second_bits = {window[31:22], window[11:6]};
      Compressed10: second_bits = {window[31:26], window[19:10]};
      Compressed11: second_bits = {window[31:27], window[21:11]};
      Encoded12: second_bits = {window[31:28], window[23:12]};
      default: second_bits = window[31:16];
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      {this_valid_q, this_q, next_valid_q, next_q, offset_q, pair_valid_o, pair_o} <= '0;
    end else begin
      if (word_ready_o) next_valid_q <= word_valid_i;
      if (word_ready_o && word_valid_i) next_q <= word_i;
      if (moves_up) {this_valid_q, this_q} <= {next_valid_q, next_q};
      if (pair_ready_i || !pair_valid_o) pair_valid_o <= cuts;
      if (cuts) begin
        offset_q <= pair_end[3:0];
        pair_o   <= {value_of(code_i, second_bits), value_of(code_i, window[15:0])};
      end
    end
  end

`ifndef SYNTHESIS
  // Assumes one code for the whole job, and that a word stays until it is taken.
  CodeIsKnown_A : assert property (@(posedge clk_i) disable iff (clear_i)
    code_i <= Noise3);
  CodeHolds_A : assert property (@(posedge clk_i) disable iff (clear_i)
    !clear_i |=> $stable(code_i));
  WordHolds_A : assert property (@(posedge clk_i) disable iff (clear_i)
    word_valid_i && !word_ready_o |=> word_valid_i && $stable(word_i));

  // Promises that a pair stays until it is taken.
  PairHolds_A : assert property (@(posedge clk_i) disable iff (clear_i)
    pair_valid_o && !pair_ready_i |=> pair_valid_o && $stable(pair_o));
`endif

endmodule
