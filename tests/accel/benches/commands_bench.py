"""Each command through the registers, against kyber-py: the engine, the decoder and the core."""

import hashlib
import random

import cocotb
from host import Host, reduced, started
from pins import RING, Q, join, random_poly, to_bytes

EXTREMES = ([Q - 1] * 256, [0, Q - 1] * 128, [Q - 1, Q - 1, 0, 0] * 64)


def in_ntt(coefficients):
    return RING(list(coefficients), is_ntt=True)


@cocotb.test()
async def transforms_agree_and_take_a_fixed_time(dut):
    host, times = await started(Host(dut.accel)), set()
    for slot, poly in enumerate([random_poly(), *EXTREMES]):
        for op, expected in ("NTT", RING(list(poly)).to_ntt()), ("INTT", in_ntt(poly).from_ntt()):
            await host.load(2 * slot + 1, poly)
            times.add(await host.run(op, target=2 * slot + 1))
            assert await host.fetch(2 * slot + 1) == reduced(expected)
    assert len(times) == 1


@cocotb.test()
async def slots_add_subtract_and_multiply_whichever_coincide(dut):
    host = await started(Host(dut.accel))
    slots = {0: random_poly(), 5: random_poly(), 6: EXTREMES[0]}
    for slot, poly in slots.items():
        await host.load(slot, poly)
    for target, a, b in (0, 6, 6), (6, 5, 0), (5, 5, 6), (0, 5, 0), (6, 6, 6):
        for op in ("MULTIPLY", "ADD", "SUBTRACT"):
            fresh = random.random() < 0.3
            old, term = in_ntt([0] * 256 if fresh else slots[target]), in_ntt(slots[a])
            new = {"ADD": old + term, "SUBTRACT": old - term}.get(op, old + term * in_ntt(slots[b]))
            slots[target] = reduced(new)
            await host.run(op, target=target, a=a, b=b, fresh=fresh)
            assert await host.fetch(target) == slots[target]


@cocotb.test()
async def the_port_decompresses_and_compresses(dut):
    host = await started(Host(dut.accel))
    for bits in (1, 4, 5, 10, 11):
        poly, content = random_poly(), random.randbytes(32 * bits)
        await host.load(1, poly)
        await host.send("SUBTRACT", bits, content, target=1)
        expected = reduced(RING(poly) - RING.decode(content, bits).decompress(bits))
        assert await host.fetch(1) == expected
        assert await host.export(1, bits) == RING(expected).compress(bits).encode(bits)


@cocotb.test()
async def a_plain_load_reduces_any_int16(dut):
    host = await started(Host(dut.accel))
    values = [-(2**15), 2**15 - 1, -1, Q, -Q, *random.choices(range(-(2**15), 2**15), k=251)]
    await host.load(7, values)
    assert await host.fetch(7) == [value % Q for value in values]
    assert await host.read("range") == 0


@cocotb.test()
async def a_key_is_checked_as_it_is_multiplied(dut):
    host, b, times = await started(Host(dut.accel)), random_poly(), set()
    await host.load(1, b)
    for place, value in (0, Q - 1), (0, Q), (255, Q), (254, 4095), (131, Q), (255, Q - 1):
        a = random_poly()
        a[place] = value
        before = host.cycles
        await host.send("MULTIPLY", 12, join(a, 12).to_bytes(384, "little"), b=1, fresh=1)
        times.add(host.cycles - before)
        assert await host.read("range") == (value >= Q)
        assert await host.fetch(0) == reduced(in_ntt(a) * in_ntt(b))
    assert len(times) == 1


@cocotb.test()
async def the_samplers_read_the_sponge(dut):
    host, b, total = await started(Host(dut.accel)), random_poly(), random_poly()
    await host.load(4, b)
    await host.load(2, total)
    for eta in (2, 3):
        seed = random.randbytes(34)
        await host.shake(42, seed)
        await host.run("MULTIPLY", source="UNIFORM", target=2, b=4)
        await host.shake(34, seed[:33])
        await host.run("ADD", source="NOISE", bits=eta, target=2)
        entry = RING.ntt_sample(hashlib.shake_128(seed).digest(1344))
        noise = RING.cbd(hashlib.shake_256(seed[:33]).digest(64 * eta), eta, is_ntt=True)
        total = reduced(in_ntt(total) + entry * in_ntt(b) + noise)
        assert await host.fetch(2) == total
        assert await host.read("range") == 0


@cocotb.test()
async def the_sponge_is_free_during_a_transform(dut):
    host, poly, message = await started(Host(dut.accel)), random_poly(), random.randbytes(300)
    await host.load(0, poly)
    await host.start("NTT")
    await host.shake(34, message)
    digest = to_bytes([await host.read("sponge_data") for _ in range(8)])
    assert await host.flags("status") == {"busy"}
    await host.wait()
    assert digest == hashlib.shake_256(message).digest(32)
    assert await host.fetch(0) == reduced(RING(poly).to_ntt())


@cocotb.test()
async def the_next_seed_is_absorbed_before_a_matrix_product_ends(dut):
    host, b, seed = await started(Host(dut.accel)), random_poly(), random.randbytes(34)
    await host.load(1, b)
    await host.shake(42, seed)
    await host.start("MULTIPLY", source="UNIFORM", b=1, fresh=1)
    while "sampling" in await host.flags("status"):
        pass
    await host.shake(42, seed[::-1])
    assert await host.flags("status") == {"busy"}
    await host.wait()
    await host.run("MULTIPLY", source="UNIFORM", b=1)
    entries = [RING.ntt_sample(hashlib.shake_128(s).digest(1344)) for s in (seed, seed[::-1])]
    assert await host.fetch(0) == reduced((entries[0] + entries[1]) * in_ntt(b))


@cocotb.test()
async def a_wipe_zeroes_its_slots_and_the_sponge(dut):
    host, polys = await started(Host(dut.accel)), [random_poly() for _ in range(8)]
    for slot, poly in enumerate(polys):
        await host.load(slot, poly)
    for first, last in (2, 4), (7, 7), (0, 7):
        await host.shake(34, b"secret")
        await host.run("WIPE", target=first, a=last)
        polys[first : last + 1] = [[0] * 256] * (last + 1 - first)
        assert [await host.fetch(slot) for slot in range(8)] == polys
        await host.write("sponge", rate=50)
        assert not any([await host.read("sponge_data") for _ in range(50)])


@cocotb.test()
async def the_interrupt_follows_the_enabled_events(dut):
    host = await started(Host(dut.accel))
    await host.run("WIPE")
    await host.pause(2)
    assert (await host.flags("events"), host["irq"]) == ({"done"}, 0)
    await host.write("events", done=1)
    await host.write("irq_enable", mask=1)
    await host.start("WIPE")
    await host.write("command", 0)
    await host.pause(60)
    assert not host["irq"]
    await host.pause(20)
    assert host["irq"]
    await host.write("events", done=1)
    await host.pause(1)
    assert not host["irq"]
    await host.write("irq_enable", mask=0x1E)
    await host.pause(1)
    assert host["irq"]
