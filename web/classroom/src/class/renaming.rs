//! Gives a student another name. Their files are renamed too, because the exports and a repair go by those.

use axum::http::StatusCode;

use super::{Class, layout, names};
use crate::error::{ApiError, Result};

impl Class {
    pub fn rename_student(&self, id: &str, typed: &str) -> Result<()> {
        let name = names::parse(typed)?;
        let old_stem = self.roster().student(id)?.file_stem.clone();
        self.move_to_name(id, &name)?;
        // Windows takes `ada` and `Ada` for one file. So those files have gone to `Ada (2)`, and `Ada` is free only now.
        let plain_stem = names::to_file_stem(&name);
        if old_stem != plain_stem && old_stem.to_lowercase() == plain_stem.to_lowercase() {
            self.move_to_name(id, &name)?;
        }
        Ok(())
    }

    /// The files are copied first and deleted last, so that a failure in between loses nothing.
    fn move_to_name(&self, id: &str, name: &str) -> Result<()> {
        self.student_work(id)?.change_stem(|old_stem| {
            let new_stem = self.roster.update(|roster| {
                if let Some(other) = roster.student_with_similar_name(name)
                    && other.id != id
                {
                    let message = format!("The class already has a student named {}.", other.name);
                    return Err(ApiError::new(StatusCode::CONFLICT, message));
                }
                roster.rename(id, name)?;
                if old_stem == names::to_file_stem(name) {
                    return Ok(old_stem.to_string());
                }
                let new_stem = self.unused_file_stem(roster, name);
                layout::copy_files(&self.folder, "", old_stem, &new_stem)
                    .inspect_err(|_| self.remove_copies(&new_stem))?;
                roster.student_mut(id)?.file_stem = new_stem.clone();
                Ok(new_stem)
            })?;
            if new_stem != old_stem {
                self.remove_copies(old_stem);
            }
            Ok(new_stem)
        })
    }

    fn remove_copies(&self, stem: &str) {
        for file in layout::possible_files(&self.folder, "", stem) {
            self.folder.remove_spare_copy(&file);
        }
    }
}
