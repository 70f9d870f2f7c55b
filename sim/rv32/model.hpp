/* SPDX-License-Identifier: Apache-2.0 */
/* A Verilated model with a context of its own, and one saved copy of its state. */
#ifndef MODEL_HPP
#define MODEL_HPP

#include <vector>
#include <verilated.h>
#include <verilated_save.h>

template <typename Top> class model
{
    struct lone_context : VerilatedContext {
        lone_context()
        {
            threads(1);
        }
    };

    struct writer : VerilatedSerialize {
        std::vector<uint8_t> bytes;

        void flush() override
        {
            bytes.insert(bytes.end(), m_bufp, m_cp);
            m_cp = m_bufp;
        }
    };

    /* It reads the writer's bytes in place. */
    struct reader : VerilatedDeserialize {
        explicit reader(std::vector<uint8_t> &bytes)
        {
            m_cp = bytes.data();
            m_endp = m_cp + bytes.size();
        }

        void fill() override
        {
        }
    };

    lone_context context;
    writer saved;

  public:
    Top top{&context};

    /* Verilator tears a model down in the thread's current context. */
    ~model()
    {
        Verilated::threadContextp(&context);
    }

    void save()
    {
        saved.bytes.clear();
        saved << top;
        saved.flush();
    }

    void restore()
    {
        reader from(saved.bytes);

        from >> top;
    }
};

#endif
