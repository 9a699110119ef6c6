//! Which variable to guess next: the one most active in recent conflicts.

use super::{Lit, Trail};

const ABSENT: u32 = u32::MAX;

pub(super) struct VariableOrder {
    activity: Vec<f32>,
    /// The value that each variable last had.
    last: Vec<Lit>,
    /// Holds every open variable that has been in a conflict, the most active on top.
    heap: Vec<u32>,
    /// Each variable's place in the heap, or [`ABSENT`].
    places: Vec<u32>,
    /// Every open variable before this one is in the heap.
    untried: usize,
    increment: f32,
}

impl VariableOrder {
    /// Until there are conflicts, variables come in order, and are guessed false.
    pub fn new(vars: usize) -> Self {
        Self {
            activity: vec![0.0; vars],
            last: (0..vars).map(|var| !Lit::of(var)).collect(),
            heap: Vec::new(),
            places: vec![ABSENT; vars],
            untried: 0,
            increment: 1.0,
        }
    }

    pub fn prefer(&mut self, lit: Lit) {
        self.last[lit.var()] = lit;
    }

    #[inline]
    pub fn free(&mut self, lit: Lit) {
        let var = lit.var();
        self.last[var] = lit;
        if self.activity[var] == 0.0 {
            self.untried = self.untried.min(var);
        } else if self.places[var] == ABSENT {
            self.heap.push(var as u32);
            self.sift_up(var, self.heap.len() - 1);
        }
    }

    #[inline]
    pub fn bump(&mut self, var: usize) {
        self.activity[var] += self.increment;
        if self.places[var] != ABSENT {
            self.sift_up(var, self.places[var] as usize);
        }
    }

    /// Makes earlier conflicts count for less.
    pub fn decay(&mut self) {
        self.increment *= 1.15;
        if self.increment > 1e30 {
            self.activity.iter_mut().for_each(|activity| *activity *= 1e-25);
            self.increment *= 1e-25;
        }
    }

    /// The variable, as it last stood.
    pub fn next(&mut self, trail: &Trail) -> Option<Lit> {
        let is_open = |var: usize| trail.is_open(Lit::of(var));
        while self.heap.first().is_some_and(|&var| !is_open(var as usize)) {
            self.places[self.heap.swap_remove(0) as usize] = ABSENT;
            if let Some(&moved) = self.heap.first() {
                self.sift_down(moved as usize);
            }
        }
        let var = match self.heap.first() {
            Some(&var) => var as usize,
            None => {
                self.untried = (self.untried..self.last.len()).find(|&var| is_open(var))?;
                self.untried
            }
        };
        Some(self.last[var])
    }

    fn sift_up(&mut self, var: usize, mut place: usize) {
        while place > 0 {
            let parent = self.heap[(place - 1) / 2] as usize;
            if self.activity[parent] >= self.activity[var] {
                break;
            }
            self.put(parent, place);
            place = (place - 1) / 2;
        }
        self.put(var, place);
    }

    fn sift_down(&mut self, var: usize) {
        let mut place = 0;
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let right = *self.heap.get(2 * place + 2).unwrap_or(&left);
            let go_right = self.activity[right as usize] > self.activity[left as usize];
            let child = if go_right { right } else { left } as usize;
            if self.activity[child] <= self.activity[var] {
                break;
            }
            self.put(child, place);
            place = 2 * place + 1 + usize::from(go_right);
        }
        self.put(var, place);
    }

    fn put(&mut self, var: usize, place: usize) {
        self.heap[place] = var as u32;
        self.places[var] = place as u32;
    }
}
