// Its cells can be counted by eye: 8 flip-flops, 8 LUTs, one DSP and half a block RAM.
module counted (
    input  logic        clk_i,
    input  logic [ 7:0] a_i,
    input  logic [ 9:0] addr_i,
    input  logic [15:0] x_i,
    input  logic [15:0] y_i,
    output logic [ 7:0] parity_o,
    output logic [15:0] word_o,
    output logic [31:0] product_o
);

  logic [15:0] memory[1024];

  assign product_o = x_i * y_i;

  always_ff @(posedge clk_i) begin
    parity_o <= parity_o ^ a_i ^ x_i[7:0] ^ x_i[15:8] ^ y_i[7:0] ^ y_i[15:8];
    memory[addr_i] <= x_i;
    word_o <= memory[addr_i];
  end

endmodule
