//! Consistent copies of a SQLite database, and the way back from one.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::error::OpenError;
use super::location::Location;
use super::schema::{Access, MIGRATIONS, check_version};
use super::sqlite_file::{copy, folder_of, lock_file, real_file, sqlite_version, unused_name, with_suffix};

/// The endings of a database's own name and of the files that SQLite keeps beside it.
const SUFFIXES: [&str; 4] = ["", "-wal", "-shm", "-journal"];

impl Location {
    /// Copies the database to a file. It works while the bot runs, and on a database of any release.
    pub async fn back_up(&self, to: &Path, replace: bool) -> Result<(), OpenError> {
        let path = &self.sqlite_file()?;
        if sqlite_version(path, 0).await? == 0 {
            return Err(OpenError::Missing);
        }
        if to.file_name().is_none() || (to.exists() && !to.is_file()) {
            return Err(OpenError::BadLocation(
                "that is a folder or a device; name a new file, as in backup.db",
            ));
        }
        if SUFFIXES.iter().chain(&[".lock"]).any(|suffix| is_same_file(&with_suffix(path, suffix), to)) {
            return Err(OpenError::BadLocation("that file belongs to the database; name another file"));
        }
        if to.exists() && !replace {
            return Err(OpenError::Exists(to.to_owned()));
        }
        copy(path, to).await
    }

    fn sqlite_file(&self) -> Result<PathBuf, OpenError> {
        match self {
            Self::Sqlite(path) => Ok(real_file(path)),
            Self::Postgres(_) => Err(OpenError::UsePostgresTools),
        }
    }
}

/// Restores a backup. A database that it replaces is kept under a new name, which is returned.
pub async fn restore(backup: &Path, to: &Location, replace: bool) -> Result<Option<PathBuf>, OpenError> {
    let path = &to.sqlite_file()?;
    let version = sqlite_version(backup, u64::MAX).await.map_err(|error| match error {
        OpenError::Damaged(cause) => OpenError::DamagedBackup(cause),
        other => other,
    })?;
    if version == 0 {
        return Err(OpenError::BadLocation("that backup is missing or empty"));
    }
    check_version(version, Access::Own, MIGRATIONS)?;
    let _lock = lock_file(path)?;
    if path.exists() && !replace {
        return Err(OpenError::Exists(path.to_owned()));
    }
    let fresh = unused_name(path, "restoring");
    copy(backup, &fresh).await?;
    let kept = path.exists().then(|| unused_name(path, "replaced"));
    // The old write-ahead log must leave with its database, or SQLite would apply it to the new one.
    for suffix in SUFFIXES {
        let old = with_suffix(path, suffix);
        match kept
            .as_ref()
            .map_or_else(|| fs::remove_file(&old), |kept| fs::rename(&old, with_suffix(kept, suffix)))
        {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    fs::rename(fresh, path)?;
    #[cfg(unix)]
    hand_over(path, kept.as_deref());
    Ok(kept)
}

/// Whether two paths name one file, which need not exist yet.
fn is_same_file(one: &Path, other: &Path) -> bool {
    let resolved = |path: &Path| {
        path.canonicalize()
            .ok()
            .or_else(|| Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?)))
    };
    resolved(one).is_some_and(|one| Some(one) == resolved(other))
}

/// Gives the restored files their former owner, so that the bot can write after a restore by root. Only root can.
#[cfg(unix)]
fn hand_over(database: &Path, replaced: Option<&Path>) {
    use std::os::unix::fs::{MetadataExt, chown};
    if let Ok(owner) = replaced.unwrap_or(folder_of(database)).metadata() {
        for file in [database.to_owned(), with_suffix(database, ".lock")] {
            chown(file, Some(owner.uid()), Some(owner.gid())).ok();
        }
    }
}
