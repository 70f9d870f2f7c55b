"""Rules broken on purpose. test_accel_rtl.py checks which of the RTL's assertions report them.

An assumption is broken from the pins, and a promise by overwriting a register.
"""

import cocotb
from host import LONGEST_WAIT, REGISTERS, Host, started
from pins import Pins, Q, join

SQUEEZE = {"reg_valid": 1, "reg_write": 0, "reg_addr": REGISTERS["sponge_data"].offset}


async def permuting(dut):
    host = await started(Host(dut.accel))
    await host.shake(34, b"")
    return host


@cocotb.test()
async def a_request_is_withdrawn(dut):
    host = await permuting(dut)
    await host.cycle(**SQUEEZE)
    await host.cycle(reg_valid=0)


@cocotb.test()
async def a_request_waits_one_cycle_too_many(dut):
    host = await permuting(dut)
    await host.cycle()
    for _ in range(LONGEST_WAIT + 1):
        dut.accel.u_sponge.round_q.setimmediatevalue(0)
        assert await host.cycle("reg_ready", **SQUEEZE) == [0]


@cocotb.test()
async def an_apb_transfer_has_no_setup(dut):
    pins = await started(Pins(dut.apb))
    await pins.cycle(psel=1, penable=1)


@cocotb.test()
async def an_axi_address_changes_while_it_is_offered(dut):
    pins = await started(Pins(dut.axil))
    for address in (0, 4):
        await pins.cycle(awvalid=1, awaddr=address)


@cocotb.test()
async def a_coefficient_is_q(dut):
    await Pins(dut.packer).cycle(pair_valid=1, pair=Q)


@cocotb.test()
async def the_queue_holds_33_pairs(dut):
    dut.queue.taken_q.setimmediatevalue(33)
    await Pins(dut.queue).cycle()


@cocotb.test()
async def two_writes_go_to_one_ram(dut):
    await Pins(dut.slots).cycle(enable=1, write=3, write_place=join([0, 3], 10))


@cocotb.test()
async def the_sponge_seeks_past_its_state(dut):
    pins = await started(Pins(dut.sponge))
    await pins.cycle(seek=1, rate=51)
    await pins.cycle(seek=0)
