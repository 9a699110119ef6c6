//! Tests of what is seen once a display list has been painted.

mod celebration;
mod probe;
mod ring;
mod shapes;
