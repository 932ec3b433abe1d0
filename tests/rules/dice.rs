use ludus::games::payday::rules::PayDay;
use ludus::games::payday::rules::squares::Squares;
use ludus::games::wheel::rules::SPIN;
use ludus::input::name::Name;
use ludus::rules::dice::{Dice, SealedDice, Secret};
use ludus::rules::ids::{GameId, InteractionId};
use ludus::rules::proof::Proof;
use ludus::rules::sector::Sector;
use ludus::rules::tags::{Kind, Purpose};
use serde_json::Value;

use crate::dispatcher::read_proof;

fn dice() -> SealedDice {
    SealedDice::new(Secret(std::array::from_fn(|byte| byte as u8)), InteractionId(1_400_000_000_000_000_000))
}

fn spin() -> Proof {
    let sector = |label, value, width| Sector { label: Name::trusted(label), value, width, pays: None };
    let mut dice = dice();
    dice.below(6, SPIN);
    Proof::new(
        GameId(7),
        Kind::new("spin"),
        &dice,
        vec![sector("Coins", 100, 5), sector("Rubber duck", 1, 1)],
    )
}

/// The answers come from a separate program that follows docs/fairness.md. The last two bounds reject words.
#[test]
fn the_derivation_never_changes() {
    let SealedDice { secret, latest, .. } = dice();
    assert_eq!(secret.commitment(), "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
    let known: [(u64, u64); 7] = [
        (6, 0),
        (6, 0),
        (24, 2),
        (100, 88),
        (1_000_000, 204_907),
        (9_223_372_036_854_775_809, 8_536_778_367_558_441_513),
        (9_223_372_036_854_775_809, 4_696_599_077_788_050_453),
    ];
    for (counter, (bound, value)) in (0..).zip(known) {
        assert_eq!(secret.derive(latest, counter, bound), value, "draw {counter}");
    }
    assert_eq!(spin().seal, "114e3e1ec47ae9525843a2445157b7f0c9df92d810eca9e27251f0a4073b83eb");
}

/// Every way to change one value, or to drop one element or field.
fn tamperings(json: &Value) -> Vec<Value> {
    match json {
        Value::Number(number) => vec![(number.as_u64().unwrap() + 1).into()],
        Value::String(text) => {
            vec![format!("{}{}", if text.starts_with('2') { 3 } else { 2 }, &text[1..]).into()]
        }
        Value::Array(items) => {
            let changed = items
                .iter()
                .enumerate()
                .flat_map(|(at, item)| tamperings(item).into_iter().map(move |new| (at, new)));
            let replace =
                |(at, new): (usize, Value)| [&items[..at], &[new], &items[at + 1..]].concat().into();
            changed.map(replace).chain([items[..items.len() - 1].into()]).collect()
        }
        Value::Object(fields) => {
            let mut all = Vec::new();
            for (name, value) in fields {
                for new in tamperings(value).into_iter().map(Some).chain([None]) {
                    let mut fields = fields.clone();
                    fields.remove(name);
                    fields.extend(new.map(|new| (name.clone(), new)));
                    all.push(fields.into());
                }
            }
            all
        }
        _ => Vec::new(),
    }
}

#[test]
fn any_change_to_a_proof_fails() {
    let mut payday = dice();
    PayDay::new(&Squares::default(), &mut payday);
    for proof in [spin(), Proof::new(GameId(8), Kind::new("payday"), &payday, Vec::new())] {
        let json = serde_json::to_value(&proof).unwrap();
        assert_eq!(read_proof(json.to_string().as_bytes()), Ok(proof));
        let tampered = tamperings(&json);
        assert!(tampered.len() > 30);
        for changed in tampered {
            assert!(read_proof(changed.to_string().as_bytes()).is_err(), "{changed}");
        }
    }
}

#[test]
fn a_sealed_proof_with_a_draw_that_its_game_never_makes_fails() {
    let sealed = |kind, purpose, bound| {
        let mut dice = dice();
        dice.below(bound, Purpose::new(purpose));
        read_proof(&serde_json::to_vec(&Proof::new(GameId(1), Kind::new(kind), &dice, Vec::new())).unwrap())
    };
    assert!(sealed("payday", "roll", 6).is_ok());
    for (kind, purpose, bound) in [
        ("payday", "roll", 0),
        ("payday", "roll", 1),
        ("payday", "roll", 7),
        ("payday", "stance", 3),
        ("duel", "stance", 2),
    ] {
        assert!(sealed(kind, purpose, bound).unwrap_err().contains("draw 0"), "{kind} {purpose} {bound}");
    }
    assert!(sealed("chess", "roll", 6).unwrap_err().contains("does not know"));
}
