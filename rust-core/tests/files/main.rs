//! Board files and level codes.

mod causes;
mod codes;
mod forms;
mod shapes;
