//! The levels that are compiled into the game, in playing order.
