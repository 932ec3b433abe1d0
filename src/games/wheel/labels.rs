//! The typed names on wheels, for a manager who strikes one.

use super::{pick, store};
use crate::hall::{Context, Result};
use crate::input::name::numbered;
use crate::rules::event::Event;
use crate::store::Tx;

pub async fn names(tx: &mut Tx, _: &()) -> Result<Vec<String>> {
    let labels = store::typed_labels(tx).await?.into_iter().map(|(_, label)| label);
    let picked = pick::store::all(tx).await?.into_iter().flat_map(|(.., names)| names);
    Ok(labels.chain(picked).collect())
}

/// Replaces a struck label with the first number that is free on its wheel. The sector keeps its prize.
pub async fn strike(cx: &mut Context, event: &Event) -> Result<()> {
    let Event::Struck(block) = event else { return Ok(()) };
    let labels = store::typed_labels(&mut cx.tx).await?;
    let mut taken = labels.clone();
    for (parent_channel, label) in labels.into_iter().filter(|(_, label)| block.rules_out(label)) {
        if let Some(free) =
            (1..=u32::MAX).map(numbered).find(|name| taken.insert((parent_channel, name.clone())))
        {
            store::relabel(&mut cx.tx, parent_channel, &label, &free);
        }
    }
    Ok(())
}
