// SPDX-License-Identifier: Apache-2.0
// The way that a job's coefficients take:
//
//   port or sponge -> unpacker -> sieve -> queue -> engine -> packer -> port
module pqm_accel_core
  import pqm_accel_pkg::*;
(
  input  logic        clk_i,
  input  logic        rst_ni,

  input  logic        start_i,  // Only when not busy.
  input  job_t        job_i,
  input  logic        stop_i,
  output logic        busy_o,
  output logic        done_o,
  output logic        excess_o,

  // Whether the job still awaits a word, each way. If it does, `port_ready_o` will come.
  output logic        port_takes_o,
  output logic        port_gives_o,
  input  logic        port_valid_i,
  output logic        port_ready_o,
  input  logic [31:0] port_word_i,
  output logic [31:0] port_word_o,

  output logic        sampling_o,
  output logic        squeeze_o,
  input  logic        sponge_ready_i,
  input  logic [31:0] sponge_word_i
);

  job_t job_q;
  logic starting_q, engine_busy, was_busy_q;
  logic [7:0] words_left_q;
  logic imports, exports, samples, running, complete, wants_pairs, too_large;

  assign imports = job_q.origin == FromPort;
  assign exports = job_q.kind == Export;
  assign samples = job_q.origin inside {FromUniform, FromNoise};

  assign running = starting_q || engine_busy;
  assign wants_pairs = job_q.origin != FromSlot && running && !complete;

  assign busy_o = running || words_left_q != '0;
  assign done_o = was_busy_q && !busy_o;
  assign sampling_o = samples && wants_pairs;
  assign port_takes_o = imports && words_left_q != '0;
  assign port_gives_o = exports && words_left_q != '0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {job_q, starting_q, was_busy_q, words_left_q, excess_o} <= '0;
    end else begin
      starting_q <= start_i;
      was_busy_q <= busy_o && !stop_i;
      if (start_i) begin
        job_q    <= job_i;
        excess_o <= 1'b0;
        if (job_i.origin == FromPort || job_i.kind == Export) begin
          words_left_q <= {code_bits(job_i.code), 3'b000};
        end
      end else begin
        if (too_large && imports && job_q.code == Encoded12) excess_o <= 1'b1;
        if (stop_i) words_left_q <= '0;
        else if (port_valid_i && port_ready_o) words_left_q <= words_left_q - 1'b1;
      end
    end
  end

  logic unpacker_ready, packer_valid;
  logic cut_valid, cut_ready, kept_valid, kept_ready, in_valid, in_ready, out_valid, out_ready;
  wide_pair_t cut_pair, kept_pair, in_pair;
  pair_t out_pair;

  assign port_ready_o = exports ? packer_valid : unpacker_ready;
  assign squeeze_o = samples && unpacker_ready;

  pqm_accel_unpacker u_unpacker (
    .clk_i,
    .clear_i     (!wants_pairs),
    .code_i      (job_q.code),
    .word_valid_i(samples ? sponge_ready_i : port_valid_i),
    .word_ready_o(unpacker_ready),
    .word_i      (samples ? sponge_word_i : port_word_i),
    .pair_valid_o(cut_valid),
    .pair_ready_i(cut_ready),
    .pair_o      (cut_pair)
  );

  pqm_accel_sieve u_sieve (
    .clk_i,
    .clear_i    (!wants_pairs),
    .reject_i   (job_q.origin == FromUniform),
    .excess_o   (too_large),
    .in_valid_i (cut_valid),
    .in_ready_o (cut_ready),
    .in_pair_i  (cut_pair),
    .out_valid_o(kept_valid),
    .out_ready_i(kept_ready),
    .out_pair_o (kept_pair)
  );

  // In a wipe the sieve is cleared, and shows zeros.
  pqm_accel_queue u_queue (
    .clk_i,
    .clear_i    (!running),
    .wipe_i     (running && job_q.kind == Wipe),
    .complete_o (complete),
    .in_valid_i (kept_valid),
    .in_ready_o (kept_ready),
    .in_pair_i  (kept_pair),
    .out_valid_o(in_valid),
    .out_ready_i(in_ready),
    .out_pair_o (in_pair)
  );

  pqm_accel_engine u_engine (
    .clk_i,
    .rst_ni,
    .start_i    (starting_q),
    .stop_i,
    .job_i      (job_q),
    .busy_o     (engine_busy),
    .in_valid_i (in_valid),
    .in_ready_o (in_ready),
    .in_pair_i  (in_pair),
    .out_valid_o(out_valid),
    .out_ready_i(out_ready),
    .out_pair_o (out_pair)
  );

  pqm_accel_packer u_packer (
    .clk_i,
    .clear_i     (!port_gives_o),
    .code_i      (job_q.code),
    .pair_valid_i(out_valid),
    .pair_ready_o(out_ready),
    .pair_i      (out_pair),
    .word_valid_o(packer_valid),
    .word_ready_i(port_valid_i),
    .word_o      (port_word_o)
  );

`ifndef SYNTHESIS
  /* verilator lint_off SYNCASYNCNET */  // `disable iff` is no flip-flop.
  // Assumes that a job starts alone, and is one that the decoder accepts.
  StartsWhenIdle_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    start_i |-> !busy_o && !stop_i);
  JobIsKnown_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    start_i |-> job_i.kind <= Export && job_i.code <= Noise3);
  OnlySumsTakeAStream_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    start_i && job_i.origin != FromSlot |-> job_i.kind inside {Add, Subtract, Multiply});
  ProductsTake12Bits_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    start_i && job_i.kind == Multiply |-> job_i.code == Encoded12);

  // Assumes that the port is used only while the job awaits a word.
  WordIsAwaited_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    port_valid_i |-> port_takes_o || port_gives_o);

  // Promises that a stop ends the job at once, and is not reported as its completion.
  StopEndsTheJob_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    stop_i |=> !busy_o && !done_o);

  // Promises to leave the sponge alone unless it says that it is sampling.
  SqueezesWhenSampling_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    squeeze_o |-> sampling_o);
  /* verilator lint_on SYNCASYNCNET */
`endif

endmodule
