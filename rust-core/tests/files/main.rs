//! Board files and level codes.

mod causes;
mod codes;
mod drawings;
mod forms;
mod pasted;
mod shapes;
