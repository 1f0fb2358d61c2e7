//! Keeps the roster in memory and on the disk, and makes its changes one after another.

use std::sync::{Arc, Mutex, RwLock};

use super::folder::ClassFolder;
use super::roster::Roster;
use super::roster_file;
use crate::error::Result;

pub struct RosterStore {
    folder: Arc<ClassFolder>,
    /// A change is made to a copy, which then replaces this roster. So reading the roster never waits for the disk.
    roster: RwLock<Arc<Roster>>,
    update_lock: Mutex<()>,
}

impl RosterStore {
    pub fn open(folder: &Arc<ClassFolder>, may_repair: bool) -> toolchain::Result<RosterStore> {
        let roster = roster_file::load(folder, may_repair)?;
        Ok(RosterStore {
            folder: folder.clone(),
            roster: RwLock::new(Arc::new(roster)),
            update_lock: Mutex::default(),
        })
    }

    pub fn get(&self) -> Arc<Roster> {
        self.roster.read().unwrap().clone()
    }

    /// The change takes effect only if it succeeds and is saved.
    pub fn update<T>(&self, change: impl FnOnce(&mut Roster) -> Result<T>) -> Result<T> {
        let _guard = self.update_lock.lock().unwrap();
        let mut roster = Roster::clone(&self.get());
        let output = change(&mut roster)?;
        roster_file::save(&self.folder, &roster)?;
        *self.roster.write().unwrap() = Arc::new(roster);
        Ok(output)
    }

    /// Call this before you write anything that a server of format 1 would lose or misread.
    pub fn require_newest_format(&self) -> Result<()> {
        if self.get().has_newest_format() {
            return Ok(());
        }
        self.update(|roster| {
            roster.use_newest_format();
            Ok(())
        })
    }
}
