//! `warpline play`, in a real pseudo-terminal whose output is read by a terminal emulator.

mod drawing;
mod leaving;
mod player;
mod playing;
mod pty;
mod shapes;
mod starting;
mod whole_game;
