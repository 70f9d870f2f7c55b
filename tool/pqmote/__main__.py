from pqmote.cli import main

main(prog_name="pqmote")
