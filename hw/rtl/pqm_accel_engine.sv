// SPDX-License-Identifier: Apache-2.0
// Runs a job over the slots, a pair of coefficients at a time, with a butterfly for each.
//
// Every job is a series of steps through one pipeline. It stops as a whole when a stream makes it
// wait, so the stages keep their distance and the RAMs' ports never clash.
//
//   stage 0   read b
//         1   look up gamma
//         2   read a; start b1 gamma
//         3   read the target, take the source's pair, look up the twiddle
//         4   into the butterflies
//         9   write, or export
//
// A transform is 7 layers of 64 steps. No step needs a result from the 31 before it, so the layers
// follow with no gap. A product takes two steps for each pair:
//   first    (t0 + a0 b0,        t1 + a1 b0)
//   second   (.. + a1 b1 gamma,  .. + a0 b1)
module pqm_accel_engine
  import pqm_accel_pkg::*;
(
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic       start_i,  // With a new job, which then stays until the next.
  input  logic       stop_i,
  input  job_t       job_i,
  output logic       busy_o,

  input  logic       in_valid_i,
  output logic       in_ready_o,
  input  wide_pair_t in_pair_i,

  output logic       out_valid_o,
  input  logic       out_ready_i,
  output pair_t      out_pair_o
);

  localparam int Last = 9;

  logic transforms, multiplies, wipes, streams, advance;

  assign transforms = job_i.kind inside {Forward, Inverse};
  assign multiplies = job_i.kind == Multiply;
  assign wipes = job_i.kind == Wipe;
  assign streams = job_i.origin != FromSlot;

  // ---- Steps ------------------------------------------------------------------------------------

  // `group` is a transform's layer, a wipe's slot, or else the half of the polynomial.
  typedef struct packed {
    logic [2:0] group;
    logic [5:0] number;
  } step_t;

  logic [Last:0] valid_q;
  logic [4:0] second_q;
  step_t [2:0] step_q;
  logic [2:0] last_group;
  logic step_ends, job_ends;

  assign last_group = wipes ? job_i.a : transforms ? 3'd6 : 3'd1;
  assign step_ends = valid_q[0] && (second_q[0] || !multiplies);
  assign job_ends = step_ends && step_q[0] == {last_group, 6'd63};

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) valid_q <= '0;
    else if (stop_i) valid_q <= '0;
    else if (advance) valid_q <= {valid_q[Last-1:0], start_i || (valid_q[0] && !job_ends)};
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      second_q <= '0;
      step_q   <= '0;
    end else if (advance) begin
      second_q    <= {second_q[3:0], multiplies && !start_i && !second_q[0]};
      step_q[2:1] <= step_q[1:0];
      if (start_i) step_q[0] <= {wipes ? job_i.target : 3'd0, 6'd0};
      else if (job_ends) step_q[0].number <= '0;
      else if (step_ends) step_q[0] <= step_q[0] + 1'b1;
    end
  end

  assign busy_o = |valid_q;
  assign in_ready_o = streams && valid_q[3] && !second_q[3];
  assign out_valid_o = job_i.kind == Export && valid_q[Last];
  assign advance = (in_valid_i || !in_ready_o) && (out_ready_i || !out_valid_o);

  // ---- Places -----------------------------------------------------------------------------------

  // Where two slots are read at once they are a step apart, and a Gray code keeps them in different
  // RAMs. A stream needs the natural order, but then only one slot is read at a time.
  index_t [2:0] index;

  for (genvar i = 0; i < 3; i++) begin : gen_indices
    index_t count;

    assign count = step_q[i][6:0];
    assign index[i] = streams || job_i.kind == Export ? count : count ^ count >> 1;
  end

  // A step of a transform or a wipe has two pairs, 2^level apart; any other has one.
  typedef struct packed {
    logic   ends;
    slot_t  slot;
    index_t low;
    index_t high;
  } target_t;

  logic [2:0] level;
  logic [5:0] number;
  index_t distance, below, spread, block_q;
  target_t target;
  target_t [Last:3] target_q;

  assign number = step_q[2].number;
  assign level = wipes ? '0 : job_i.kind == Inverse ? step_q[2].group : 3'd6 - step_q[2].group;
  assign distance = 7'd1 << level;
  assign below = ~(7'h7f << level);
  assign spread = (7'(number) & ~below) << 1 | 7'(number) & below;

  always_comb begin
    target.ends = second_q[2] || !multiplies;
    target.slot = wipes ? step_q[2].group : job_i.target;
    target.low  = transforms || wipes ? spread : index[2];
    target.high = transforms || wipes ? spread | distance : index[2];
  end

  always_ff @(posedge clk_i) begin
    if (advance) begin
      target_q <= {target_q[Last-1:3], target};
      block_q  <= {1'b1, job_i.kind == Inverse ? ~number : number} >> level;
    end
  end

  // ---- Reading and writing ----------------------------------------------------------------------

  place_t [1:0] read_place, write_place;
  pair_t [1:0] read_pair;
  pair_t tops, bottoms;
  logic [1:0] write;
  logic reads_a;

  assign reads_a = !transforms && !wipes && !streams && valid_q[2] && !second_q[2];
  assign read_place[0] = multiplies && !second_q[0] ? {job_i.b, index[0]}
                                                    : {target_q[3].slot, target_q[3].low};
  assign read_place[1] = reads_a ? {job_i.a, index[2]} : {target_q[3].slot, target_q[3].high};

  assign write_place[0] = {target_q[Last].slot, target_q[Last].low};
  assign write_place[1] = {target_q[Last].slot, target_q[Last].high};

  always_comb begin
    unique case (job_i.kind)
      Add, Multiply: write = 2'b01;
      Subtract: write = 2'b10;
      Export: write = 2'b00;
      default: write = 2'b11;
    endcase
    if (!valid_q[Last] || !target_q[Last].ends) write = 2'b00;
  end

  pqm_accel_slots u_slots (
    .clk_i,
    .enable_i       (advance),
    .read_place_i   (read_place),
    .prefer_second_i(reads_a),
    .read_pair_o    (read_pair),
    .write_i        (write),
    .write_place_i  (write_place),
    .write_pair_i   ({bottoms, tops})
  );

  assign out_pair_o = tops;

  // ---- Arithmetic -------------------------------------------------------------------------------

  // None of these registers is reset. After a wipe's last step the reads return to a place that it
  // has zeroed, and those zeros run through them all before the job ends.
  wide_pair_t slot_pair, a_q;
  pair_t early_b_q, b_q, factors;
  coeff_t constant, b1_gamma;

  assign slot_pair = {16'(read_pair[1][1]), 16'(read_pair[1][0])};

  always_ff @(posedge clk_i) begin
    if (advance) begin
      if (!second_q[1]) early_b_q <= read_pair[0];
      if (!second_q[3]) b_q <= early_b_q;
      if (wipes) a_q <= '0;
      else if (second_q[3]) a_q <= {a_q[0], a_q[1]};
      else a_q <= streams ? in_pair_i : slot_pair;
    end
  end

  pqm_accel_twiddles u_twiddles (
    .clk_i,
    .enable_i(advance),
    .kind_i  (job_i.kind),
    .code_i  (job_i.code),
    .index_i (multiplies ? index[1] : block_q),
    .factor_o(constant)
  );

  pqm_accel_multiplier u_gamma (
    .clk_i,
    .enable_i (advance),
    .value_i  (wide_t'(early_b_q[1])),
    .factor_i (constant),
    .product_o(b1_gamma)
  );

  assign factors = !multiplies ? {2{constant}} : second_q[4] ? {b_q[1], b1_gamma} : {2{b_q[0]}};

  for (genvar i = 0; i < 2; i++) begin : gen_butterflies
    pqm_accel_butterfly u_butterfly (
      .clk_i,
      .enable_i    (advance),
      .inverse_i   (job_i.kind == Inverse),
      .accumulate_i(second_q[4]),
      .u_i         (job_i.fresh ? '0 : read_pair[0][i]),
      .v_i         (transforms ? slot_pair[i] : a_q[i]),
      .w_i         (factors[i]),
      .top_o       (tops[i]),
      .bottom_o    (bottoms[i])
    );
  end

`ifndef SYNTHESIS
  /* verilator lint_off SYNCASYNCNET */  // `disable iff` is no flip-flop.
  // Assumes that a job stays while it runs, and that a pair on offer stays until it is taken.
  StartsWhenIdle_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    start_i |-> !busy_o);
  JobHolds_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    busy_o |-> $stable(job_i));
  InHolds_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    busy_o && in_valid_i && !in_ready_o |=> !busy_o || (in_valid_i && $stable(in_pair_i)));

  // Promises the same of an export, and never to take a pair while the pipeline stands still.
  OutHolds_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    out_valid_o && !out_ready_i && !stop_i |=> out_valid_o && $stable(out_pair_o));
  UsesWhatItTakes_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    in_valid_i && in_ready_o |-> advance);

  // Promises the slots that two reads which are both needed go to different RAMs.
  ReadsDoNotClash_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
    (transforms ? valid_q[3] : reads_a && (multiplies ? valid_q[0] : valid_q[3] && !job_i.fresh))
    |-> ^{read_place[0].index, read_place[1].index});

  // Promises that a transform reads no pair whose new value is still on its way to the RAM.
  for (genvar i = 4; i <= Last; i++) begin : gen_hazard_checks
    ReadsNothingStale_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
      transforms && valid_q[3] && valid_q[i] |->
      target_q[3].low != target_q[i].low && target_q[3].low != target_q[i].high &&
      target_q[3].high != target_q[i].low && target_q[3].high != target_q[i].high);
  end

  // Promises the butterflies their ranges, and that what is stored or exported is below q. Both
  // assume that a job reads only slots that have been written or wiped since power came on.
  for (genvar i = 0; i < 2; i++) begin : gen_range_checks
    AddendIsBelowQ_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
      valid_q[4] && !second_q[4] && !job_i.fresh |-> read_pair[0][i] < coeff_t'(Q));
    TransformedIsBelowQ_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
      valid_q[4] && transforms |-> read_pair[1][i] < coeff_t'(Q));
    ProductFits_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
      valid_q[4] && !transforms |->
      int'(wide_t'(a_q[i])) * int'(factors[i]) < 2 ** 24 &&
      int'(wide_t'(a_q[i])) * int'(factors[i]) > -(2 ** 24));
    TopIsBelowQ_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
      write[0] || out_valid_o |-> tops[i] < coeff_t'(Q));
    BottomIsBelowQ_A : assert property (@(posedge clk_i) disable iff (!rst_ni)
      write[1] |-> bottoms[i] < coeff_t'(Q));
  end
  /* verilator lint_on SYNCASYNCNET */
`endif

endmodule
