//! What the audit checks of running games, for whichever kinds there are.

use super::storage::Invariant;
use crate::rules::tags::Kind;

/// The invariants of running games. `timed` are the kinds of table that have a deadline for as long as they run.
pub fn table_invariants<'a>(timed: impl Iterator<Item = &'a Kind>) -> [Invariant; 3] {
    let timed: String = timed.map(|kind| format!(", '{kind}'")).collect();
    [
        Invariant {
            description: "every running game has a deadline that a job enforces",
            subject: "game",
            query: format!(
                "SELECT t.server, t.game AS id FROM tables t
                 LEFT JOIN jobs j ON j.server = t.server AND j.name = 'deadline:' || t.game
                 WHERE running = 1 AND (deadline IS NOT NULL OR kind IN (''{timed})) AND j.name IS NULL"
            ),
        },
        Invariant {
            description: "every clock that waits for a board has a job that will send it",
            subject: "game",
            query: "SELECT t.server, t.game AS id FROM tables t
                    LEFT JOIN jobs j ON j.server = t.server AND j.name = 'redraw:' || t.game
                    WHERE running = 1 AND redraw_pending_since IS NOT NULL AND j.name IS NULL"
                .to_owned(),
        },
        Invariant {
            description: "every running tournament has a lobby or a match under way",
            subject: "game",
            query: "SELECT t.server, t.game AS id FROM tables t
                    WHERE running = 1 AND deadline IS NULL AND kind LIKE '%-tournament' AND NOT EXISTS (
                        SELECT 1 FROM tables m WHERE m.server = t.server AND m.channel = t.channel AND m.running = 1
                           AND m.kind || '-tournament' = t.kind AND m.game > t.game)"
                .to_owned(),
        },
    ]
}
