//! Touch, the rules, the planner, and one game in a view.

mod bridges;
mod cues;
mod engine;
mod finger;
mod guidance;
mod hexes;
mod hostile;
mod keys;
mod level;
mod options;
mod par;
mod planner;
mod quick_finger;
mod recognizer;
mod restart;
mod rounds;
mod scorecard;
mod spoken;
mod state;
mod swipes;
mod theme;
mod touch_table;
mod traces;
mod transcripts;
mod view;
mod zoom;
