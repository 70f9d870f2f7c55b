# SPDX-License-Identifier: Apache-2.0
from pqmote.cli import main

main(prog_name="pqmote")
