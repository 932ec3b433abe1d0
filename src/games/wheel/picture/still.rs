//! The wheel at rest: with its prize named, or with a legend of the sectors too thin for a label.

use super::face::{Caption, Face};
use super::layout::{Wedge, lay_out};
use super::stand::Bulbs;
use crate::hall::Result;
use crate::hall::balances::sector_label;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, is_drawable, name_or_place};
use crate::render::{Area, Canvas, DrawError, Icon};
use crate::rules::sector::{Pays, Sector};

const SIDE: i32 = 500;
const LEGEND_ROW: i32 = 32;
/// A legend of more sectors is left out: Discord shrinks a tall picture, so the message's text lists them better.
const MAX_LEGEND_LEN: usize = 10;

pub fn still(locale: &Locale, sectors: &[Sector], prize: Option<usize>) -> Result<Canvas, DrawError> {
    let wedges = lay_out(sectors, prize)?;
    let is_unlabelled = |wedge: &&Wedge| matches!(wedge.caption(), Caption::Position | Caption::Nothing);
    let mut listed: Vec<_> = wedges.iter().filter(is_unlabelled).collect();
    if prize.is_some() || listed.len() > MAX_LEGEND_LEN {
        listed.clear();
    }
    let rows = listed.len().div_ceil(2) as i32;
    let face = Face::filling(SIDE);
    let mut canvas = face.backdrop(if rows == 0 { 0 } else { rows * LEGEND_ROW + 24 })?;
    face.render(&mut canvas, locale, &wedges, prize.is_some());
    face.fittings(&mut canvas, Bulbs::All);
    if let Some(prize) = wedges.iter().find(|wedge| wedge.is_prize) {
        banner(&mut canvas, locale, prize);
    }
    canvas.panel(Area::new(0, SIDE, SIDE, canvas.height() - SIDE), 0, INK);
    for (entry, wedge) in (0..).zip(listed) {
        let corner = (12 + entry / rows * (SIDE / 2), SIDE + 12 + entry % rows * LEGEND_ROW);
        legend_entry(&mut canvas, locale, wedge, corner);
    }
    Ok(canvas)
}

fn banner(canvas: &mut Canvas, locale: &Locale, prize: &Wedge) {
    let label = name_or_place(&sector_label(locale, prize.sector), prize.position);
    // "Coins ×500" could be read as multiplying the wallet.
    let sign = if prize.icon().is_some() { '+' } else { '×' };
    let value =
        if prize.sector.has_a_value() { format!("{sign}{}", prize.value(locale)) } else { String::new() };
    let is_blank = prize.sector.pays == Some(Pays::Nothing);
    let icon = prize.icon().or((!is_blank).then_some(Icon::Crown));
    let indent = if icon.is_some() { 82 } else { 28 };
    let value_pen = Pen::new(36, GOLD).flush_right().within(170).shrinking();
    let value_width = value_pen.measure(&value);
    let label_pen = Pen::new(36, WHITE).within(340 - value_width);
    let width = label_pen.measure(&label) + value_width + indent + if value.is_empty() { 28 } else { 42 };
    let area = Area::new((SIDE - width) / 2, SIDE - 84, width, 68);
    let (_, y) = area.centre();
    canvas.framed(area, 26, INK, if is_blank { MIST } else { GOLD });
    if let Some(icon) = icon {
        canvas.icon(icon, (area.x + 46, y), 46);
    }
    canvas.write(&label, (area.x + indent, y), label_pen);
    canvas.write(&value, (area.right() - 26, y), value_pen);
}

fn legend_entry(canvas: &mut Canvas, locale: &Locale, wedge: &Wedge, (x, top): (i32, i32)) {
    let swatch = Area::new(x, top, 34, LEGEND_ROW - 3);
    let (_, y) = swatch.centre();
    canvas.panel(swatch, 6, wedge.colour);
    canvas.write(&wedge.position.to_string(), swatch.centre(), Pen::new(20, WHITE).centred());
    let value_pen = Pen::new(20, GOLD).flush_right().within(90).shrinking();
    let value_width = canvas.write(&wedge.value(locale), (x + 226, y), value_pen);
    if is_drawable(&wedge.sector.label) {
        canvas.write(
            &sector_label(locale, wedge.sector),
            (x + 42, y),
            Pen::new(20, WHITE).within(176 - value_width),
        );
    }
}
