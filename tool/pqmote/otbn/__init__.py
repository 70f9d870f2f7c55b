"""Running programs on a simulator of OpenTitan's big-number coprocessor."""
