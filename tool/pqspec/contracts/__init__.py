"""The table of contracts: what each kernel promises, and which back end supplies it."""
