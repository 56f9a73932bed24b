"""What every game speaks: dice, actions, events, views, grids and the Rules protocol. No I/O."""
