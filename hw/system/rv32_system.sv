/* SPDX-License-Identifier: Apache-2.0 */
// The test system: a CV32E40P with two memory ports that have no wait states, and probes for the
// simulator, which holds the memories' bytes and decodes their addresses.
//
// Every input goes straight to a flip-flop. Verilator then evaluates the core once a cycle.
module rv32_system (
    input logic        clk_i,
    input logic        rst_ni,
    input logic [31:0] boot_addr_i,
    input logic        irq_i,

    // Instructions. The word at the address is due before the next edge.
    output logic [31:0] fetch_addr_o,
    input  logic [31:0] fetch_data_i,

    // Data, as a generic register port: a request stays until it is ready.
    output logic        bus_valid_o,
    output logic        bus_write_o,
    output logic [ 3:0] bus_strobes_o,
    output logic [31:0] bus_addr_o,
    output logic [31:0] bus_wdata_o,
    input  logic        bus_ready_i,
    input  logic [31:0] bus_rdata_i,

    output logic        issue_o,   // The instruction at pc_o leaves the decode stage.
    output logic [31:0] pc_o,
    output logic [31:0] sp_o,
    output logic        access_o,  // The request is the first of the last instruction issued.
    output logic        trap_o,    // The core takes an exception.
    output logic        sleep_o,

    // A rising edge of probe_i, between clock edges, reads or writes a register.
    input  logic        probe_i,
    input  logic        probe_write_i,
    input  logic [ 4:0] probe_index_i,
    input  logic [31:0] probe_wdata_i,
    output logic [31:0] probe_rdata_o
);

  localparam logic [4:0] StackPointer = 5'd2;

  typedef struct packed {
    logic        write;
    logic [3:0]  strobes;
    logic [31:0] addr;
    logic [31:0] wdata;
  } request_t;

  logic [31:0] boot_addr_q, fetch_data_q, rdata_q;
  logic irq_q, fetch_req, fetch_valid_q, data_req, rvalid_q, waiting_q;
  request_t request, request_q;

  cv32e40p_top #(
      .NUM_MHPMCOUNTERS(0)
  ) u_cpu (
      .clk_i,
      .rst_ni,
      .pulp_clock_en_i    (1'b0),
      .scan_cg_en_i       (1'b0),
      .boot_addr_i        (boot_addr_q),
      .mtvec_addr_i       ('0),
      .dm_halt_addr_i     ('0),
      .hart_id_i          ('0),
      .dm_exception_addr_i('0),
      .instr_req_o        (fetch_req),
      .instr_gnt_i        (1'b1),
      .instr_rvalid_i     (fetch_valid_q),
      .instr_addr_o       (fetch_addr_o),
      .instr_rdata_i      (fetch_data_q),
      .data_req_o         (data_req),
      .data_gnt_i         (!waiting_q),
      .data_rvalid_i      (rvalid_q),
      .data_we_o          (request.write),
      .data_be_o          (request.strobes),
      .data_addr_o        (request.addr),
      .data_wdata_o       (request.wdata),
      .data_rdata_i       (rdata_q),
      .irq_i              ({15'b0, irq_q, 16'b0}),
      .irq_ack_o          (),
      .irq_id_o           (),
      .debug_req_i        (1'b0),
      .debug_havereset_o  (),
      .debug_running_o    (),
      .debug_halted_o     (),
      .fetch_enable_i     (1'b1),
      .core_sleep_o       (sleep_o)
  );

  // From the core's OBI to the register port. A request that must wait is kept here.
  assign bus_valid_o   = waiting_q || data_req;
  assign bus_write_o   = waiting_q ? request_q.write : request.write;
  assign bus_strobes_o = waiting_q ? request_q.strobes : request.strobes;
  assign bus_addr_o    = waiting_q ? request_q.addr : request.addr;
  assign bus_wdata_o   = waiting_q ? request_q.wdata : request.wdata;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      fetch_valid_q <= 1'b0;
      rvalid_q      <= 1'b0;
      waiting_q     <= 1'b0;
    end else begin
      fetch_valid_q <= fetch_req;
      rvalid_q      <= bus_valid_o && bus_ready_i;
      waiting_q     <= bus_valid_o && !bus_ready_i;
    end
  end

  always_ff @(posedge clk_i) begin
    boot_addr_q  <= boot_addr_i;
    irq_q        <= irq_i;
    fetch_data_q <= fetch_data_i;
    rdata_q      <= bus_rdata_i;
    if (!waiting_q) request_q <= request;
  end

  // A register as the instruction in decode sees it: later stages may not have written it back.
  function automatic logic [31:0] register(logic [4:0] index);
    if (u_cpu.core_i.regfile_alu_we_fw && u_cpu.core_i.regfile_alu_waddr_fw[4:0] == index)
      return u_cpu.core_i.regfile_alu_wdata_fw;
    if (u_cpu.core_i.regfile_we_wb && u_cpu.core_i.regfile_waddr_fw_wb_o[4:0] == index)
      return u_cpu.core_i.regfile_wdata;
    return u_cpu.core_i.id_stage_i.register_file_i.mem[index];
  endfunction

  assign issue_o  = u_cpu.core_i.id_valid && u_cpu.core_i.is_decoding;
  assign pc_o     = u_cpu.core_i.pc_id;
  assign sp_o     = register(StackPointer);
  assign access_o = data_req && !waiting_q && !u_cpu.core_i.data_misaligned_ex;
  assign trap_o   = u_cpu.core_i.csr_save_cause && !u_cpu.core_i.csr_cause[5];

  always_ff @(posedge probe_i) begin
    probe_rdata_o <= register(probe_index_i);
    if (probe_write_i) u_cpu.core_i.id_stage_i.register_file_i.mem[probe_index_i] <= probe_wdata_i;
  end

endmodule
