//! Which numbers belong together: a "union-find". Each set is a tree, and is known by the number at its root.

/// For each number its parent or, for a root, the size of its set with a minus sign.
#[derive(Debug, Clone)]
pub struct Sets(Vec<i32>);

impl Sets {
    /// Every number below `count` in a set of its own.
    pub fn new(count: usize) -> Sets {
        Sets(vec![-1; count])
    }

    pub fn root(&self, mut number: usize) -> usize {
        while self.0[number] >= 0 {
            number = self.0[number] as usize;
        }
        number
    }

    pub fn size(&self, number: usize) -> usize {
        self.0[self.root(number)].unsigned_abs() as usize
    }

    /// Makes one set of two. Says `false` if the numbers were in one set already.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return false;
        }
        // The smaller tree goes under the larger, which keeps the trees flat.
        let (large, small) = if self.0[a] <= self.0[b] { (a, b) } else { (b, a) };
        self.0[large] += self.0[small];
        self.0[small] = large as i32;
        true
    }
}
