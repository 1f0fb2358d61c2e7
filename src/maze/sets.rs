//! Which numbers belong together: a "union-find". Each set is a tree, and is known by the number at its root.

/// Each entry is that number's parent. A root has no parent, so its entry is minus the size of its set.
#[derive(Debug, Clone)]
pub struct DisjointSets(Vec<i32>);

impl DisjointSets {
    /// Puts every number below `count` in a set of its own.
    pub fn new(count: usize) -> DisjointSets {
        DisjointSets(vec![-1; count])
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

    /// Makes one set of two. Returns `false` if the numbers were in one set already.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let a = self.root(a);
        let b = self.root(b);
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
