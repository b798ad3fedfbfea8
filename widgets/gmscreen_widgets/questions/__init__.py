"""The questions that are asked at the foot of the screen, as plain state that the frame shows."""
