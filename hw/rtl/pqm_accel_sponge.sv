// SPDX-License-Identifier: Apache-2.0
// A Keccak sponge that absorbs or squeezes a word in a cycle, and permutes in 24.
//
// It permutes when an access finds the block used up, and after the padding. The access waits.
module pqm_accel_sponge
  import pqm_accel_pkg::*;
(
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic        clear_i,  // At any time.
  output logic        idle_o,

  input  logic        seek_i,   // When idle, or with clear_i. In: position <= rate <= 50.
  input  logic [5:0]  rate_i,
  input  logic [5:0]  position_i,
  output logic [5:0]  rate_o,
  output logic [5:0]  position_o,

  input  logic        absorb_i,
  input  logic        pad_i,    // With absorb_i, for the last word.
  input  logic [31:0] word_i,
  input  logic        squeeze_i,
  output logic [31:0] word_o,
  output logic        ready_o
);

  typedef enum logic [1:0] {
    Idle,
    Clearing,
    Padding,
    Permuting
  } phase_e;

  phase_e phase_q;
  logic [4:0] round_q;
  logic permuting, used_up, moves;

  assign idle_o = phase_q == Idle;
  assign permuting = phase_q == Permuting;
  assign used_up = position_o == rate_o;
  assign ready_o = idle_o && !used_up;
  assign moves = absorb_i || squeeze_i;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      phase_q    <= Clearing;
      round_q    <= '0;
      rate_o     <= 6'(StateWords);
      position_o <= '0;
    end else begin
      round_q <= permuting ? round_q + 1'b1 : '0;
      unique case (phase_q)
        Idle: begin
          if (moves && used_up) {phase_q, position_o} <= {Permuting, 6'd0};
          else if (absorb_i && pad_i) {phase_q, position_o} <= {Padding, rate_o - 1'b1};
          else if (moves) position_o <= position_o + 1'b1;
        end
        Padding: {phase_q, position_o} <= {Permuting, 6'd0};
        Permuting: if (round_q == 5'd23) phase_q <= Idle;
        default: phase_q <= Idle;
      endcase
      if (clear_i) {phase_q, position_o} <= {Clearing, 6'd0};
      if (seek_i) {rate_o, position_o} <= {rate_i, position_i};
    end
  end

  logic [StateWords-1:0][31:0] state_q, permuted;
  logic [31:0] addend;
  logic adds;

  pqm_accel_keccak_round u_round (
    .state_i(state_q),
    .round_i(round_q),
    .state_o(permuted)
  );

  assign adds   = phase_q == Padding || (absorb_i && ready_o);
  assign addend = phase_q == Padding ? 32'h8000_0000 : word_i;
  assign word_o = state_q[position_o];

  for (genvar i = 0; i < StateWords; i++) begin : gen_words
    logic changes;

    assign changes = permuting || (adds && position_o == 6'(i));

    always_ff @(posedge clk_i) begin
      if (phase_q == Clearing) state_q[i] <= '0;
      else if (changes) state_q[i] <= permuting ? permuted[i] : state_q[i] ^ addend;
    end
  end

`ifndef SYNTHESIS
  /* verilator lint_off SYNCASYNCNET */  // `disable iff` is no flip-flop.
  // Assumes one access at a time, and a seek only to a place in the state and at a quiet moment.
  OneAccessAtATime_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    $onehot0({absorb_i, squeeze_i, seek_i}));
  SeeksWhenIdle_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    seek_i |-> idle_o || clear_i);
  SeeksInRange_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    seek_i |-> rate_i != '0 && position_i <= rate_i && rate_i <= 6'(StateWords));

  // Promises to stay in the state, and that a permutation runs rounds 0 to 23 unless it is cleared.
  StaysInTheState_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    position_o <= rate_o && rate_o <= 6'(StateWords));
  PaddingIsPermuted_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    phase_q == Padding && !clear_i |=> permuting);
  StartsAtRound0_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    $rose(permuting) |-> round_q == '0);
  EndsAfterRound23_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    permuting && !clear_i |=> permuting == ($past(round_q) < 5'd23));
  /* verilator lint_on SYNCASYNCNET */
`endif

endmodule
