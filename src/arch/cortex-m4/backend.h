/* The Cortex-M4 back end's settings. common/config.h explains each. */
#include "depths.h"
