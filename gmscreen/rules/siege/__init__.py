"""The siege core: twelve days in one building, with a horde every night."""
