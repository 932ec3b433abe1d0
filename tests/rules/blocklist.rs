use ludus::input::blocklist::Block;

#[track_caller]
fn assert_rules_out(block: &Block, refused: &[&str], allowed: &[&str]) {
    for text in refused {
        assert!(block.rules_out(text), "{} allows {text}", block.typed);
    }
    for text in allowed {
        assert!(!block.rules_out(text), "{} refuses {text}", block.typed);
    }
}

#[test]
fn a_word_matches_whole_words_however_they_are_written() {
    let plain = ["Big Pear", "BigPear", "pear2", "P e a r", "p.e·a⭐r", "pe\u{200b}ar", "PÉAR", "peaŕ!"];
    let look_alikes = ["ᴘᴇᴀʀ", "реаr", "ΡΕΑR", "ｐｅａｒ", "𝓹𝓮𝓪𝓻", "₱€₳Ɽ", "p€ear"];
    let allowed = ["Hope Archer", "Spearman", "Pearl", "épear", "pearé", "Pe Archer", ""];
    assert_rules_out(&Block::word("pear"), &[&plain[..], &look_alikes].concat(), &allowed);
    assert_rules_out(&Block::word("Mud-Face"), &["mud face", "Old MudFace"], &["Mud Faces"]);
}

#[test]
fn a_wildcard_lets_a_word_go_on() {
    assert_rules_out(&Block::word("*pear*"), &["pear", "Spearman", "sᴘᴇᴀʀs"], &["Peach"]);
    assert_rules_out(&Block::word("pear*"), &["pear", "Big Pearl"], &["Spear"]);
    assert_rules_out(&Block::word("*pear"), &["pear", "Spear Man"], &["Pearl"]);
}

#[test]
fn a_words_own_accents_and_signs_count() {
    assert_rules_out(&Block::word("piña"), &["PIÑA", "pin\u{303}a"], &["Pina"]);
    assert_rules_out(&Block::word("$tar"), &["Big $tar"], &["Tar Pit", "Star"]);
    assert_rules_out(&Block::word("🍋"), &["Sir 🍋", "Sir🍋🍋"], &["Sir O", "🍊"]);
    assert_rules_out(&Block::word("-_-"), &["Ann –_–"], &["Ann_Lee"]);
}

#[test]
fn words_of_other_scripts_are_found() {
    assert_rules_out(&Block::word("白菜"), &["大白菜", "白菜汤"], &["白", "8菜"]);
    assert_rules_out(&Block::word("репа"), &["Большая РЕПА", "pепa"], &["Репало", "рела", "реиа"]);
    assert_rules_out(&Block::word("Soße"), &["SOSSE"], &["Sose"]);
}

#[test]
fn a_struck_name_matches_only_as_a_whole() {
    assert_rules_out(&Block::name("Mud-Fâce"), &["mudface", "[Mud Face]", "ᴍᴜᴅ ꜰᴀᴄᴇ"], &["Old Mud Face"]);
    assert_rules_out(&Block::name("🍋"), &["🍋"], &["Sir 🍋", "🍋 Sir"]);
}
