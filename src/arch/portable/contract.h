/* With PQM_DEBUG, traps unless every |c[i]| is within a kernel's stated bound. */
#ifndef PQM_CONTRACT_H
#define PQM_CONTRACT_H

#include "../../common/config.h"

#ifdef PQM_DEBUG
#define assert_bound(c, count, bound)                                                              \
    do {                                                                                           \
        for (size_t checked = 0; checked < (count); checked++)                                     \
            if ((c)[checked] < -(bound) || (c)[checked] > (bound))                                 \
                PQM_TRAP();                                                                        \
    } while (0)
#else
#define assert_bound(c, count, bound) ((void)0)
#endif

#endif
