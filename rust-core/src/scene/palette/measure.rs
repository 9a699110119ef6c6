//! How different two colours look.

pub type Vision = [[f64; 3]; 3];

pub const NORMAL: Vision = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
// Protanopia, deuteranopia and tritanopia on linear RGB, by the model of Machado, Oliveira and Fernandes.
#[cfg(test)]
pub const COLOUR_BLIND: [Vision; 3] = [
    [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
];
const TO_XYZ: Vision =
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]];

fn times(matrix: Vision, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(weight, value)| weight * value).sum())
}

fn xyz(colour: u32, vision: Vision) -> [f64; 3] {
    let [_, rgb @ ..] = colour.to_be_bytes().map(|channel| f64::from(channel) / 255.0);
    let linear =
        rgb.map(|v| if v <= 0.04045 { v / 12.92 } else { ((v + 0.055) / 1.055).powf(2.4) });
    times(TO_XYZ, times(vision, linear).map(|v| v.clamp(0.0, 1.0)))
}

/// A colour in CIELAB.
#[derive(Clone, Copy)]
pub struct Lab([f64; 3]);

impl Lab {
    pub fn of(colour: u32, vision: Vision) -> Self {
        let [x, y, z] = xyz(colour, vision);
        let [x, y, z] = [x / 0.9505, y, z / 1.089]
            .map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
        Self([116.0 * y, 500.0 * (x - y), 200.0 * (y - z)])
    }

    /// CIE76.
    pub fn distance(self, other: Self) -> f64 {
        self.0.iter().zip(other.0).map(|(one, other)| (one - other).powi(2)).sum::<f64>().sqrt()
    }
}

#[cfg(test)]
pub fn distance(one: u32, other: u32, vision: Vision) -> f64 {
    Lab::of(one, vision).distance(Lab::of(other, vision))
}

#[cfg(test)]
pub fn contrast(one: u32, other: u32) -> f64 {
    let [one, other] = [one, other].map(|colour| xyz(colour, NORMAL)[1] + 0.05);
    one.max(other) / one.min(other)
}
