//! What members type in their own languages.

use jiff::ZonedDateTime;
use ludus::i18n::Language;
use ludus::input::dialects::Dialects;
use ludus::input::moment::BadMoment;
use ludus::input::moment::Repeat;
use ludus::input::zone;
use proptest::prelude::*;

use crate::dispatcher::DISPATCHER;
use crate::seeded;

pub fn speaking(language: &str) -> Dialects<'static> {
    Dialects([DISPATCHER.registry.languages.named(language).unwrap().vocabulary(); 2])
}

/// It is Monday, 4 January 2027, at 13:00.
fn moment(language: &str, typed: &str) -> Result<String, BadMoment> {
    let now = ZonedDateTime::new("2027-01-04T12:00Z".parse().unwrap(), zone::find("Rome").unwrap());
    let (moment, repeat) = speaking(language).moment(typed, &now)?;
    let repeat = match repeat {
        None => String::new(),
        Some(Repeat::Daily) => " daily".to_owned(),
        Some(Repeat::Weekly) => " weekly".to_owned(),
        Some(Repeat::OnDays(days)) => {
            (1..).zip(days).filter(|(_, is_on)| *is_on).map(|(day, _)| format!(" {day}")).collect()
        }
        Some(Repeat::Every(interval)) => format!(" every {interval:#}"),
    };
    Ok(format!("{}{repeat}", moment.wall_time.strftime("%m-%d %R")))
}

#[test]
fn a_time_to_come_is_read_in_every_language() {
    let cases = [
        ("pt-BR", "sexta às 20h", "01-08 20:00"),
        ("pt-BR", "Amanha as 9 da manha", "01-05 09:00"),
        ("pt-BR", "hoje à noite às 8:30", "01-04 20:30"),
        ("pt-BR", "dia 8 de janeiro 20:00", "01-08 20:00"),
        ("pt-BR", "1/8 ao meio-dia", "08-01 12:00"),
        ("pt-BR", "toda segunda-feira às 19h30", "01-04 19:30 weekly"),
        ("pt-BR", "todo dia 8 da noite", "01-04 20:00 daily"),
        ("pt-BR", "daqui a 2 horas", "01-04 15:00"),
        ("es", "mañana a las 9 de la mañana", "01-05 09:00"),
        ("es", "esta noche a las 9", "01-04 21:00"),
        ("es", "el lunes que viene a las 20", "01-11 20:00"),
        ("es", "los sábados a las 5 de la tarde", "01-09 17:00 weekly"),
        ("es", "hoy a las 12 de la noche", "01-05 00:00"),
        ("es", "mar 20:00", "01-05 20:00"),
        ("es", "dentro de una hora y 30 minutos", "01-04 14:30"),
        ("fr", "vendredi 9h", "01-08 09:00"),
        ("fr", "20 h", "01-04 20:00"),
        ("fr", "vendredi, à 20 h 30", "01-08 20:30"),
        ("fr", "demain à 8 heures du soir", "01-05 20:00"),
        ("fr", "lundi prochain à midi", "01-11 12:00"),
        ("fr", "tous les samedis à 20h30", "01-09 20:30 weekly"),
        ("fr", "1er août 18:00", "08-01 18:00"),
        ("fr", "dans 2h30", "01-04 15:30"),
        ("de", "am Freitag um 20 Uhr", "01-08 20:00"),
        ("de", "Fr. 20.15 Uhr", "01-08 20:15"),
        ("de", "morgen Abend um 8", "01-05 20:00"),
        ("de", "freitags 19:30 Uhr", "01-08 19:30 weekly"),
        ("de", "20 Uhr am 8. März", "03-08 20:00"),
        ("de", "8.2.2027 20:00", "02-08 20:00"),
        ("de", "in einer Stunde", "01-04 14:00"),
        ("de", "friday 8pm", "01-08 20:00"),
        ("ru", "в пятницу в 20:00", "01-08 20:00"),
        ("ru", "завтра в 8 вечера", "01-05 20:00"),
        ("ru", "в 3 часа дня", "01-04 15:00"),
        ("ru", "в 11 ночи", "01-04 23:00"),
        ("ru", "в 2 часа ночи", "01-05 02:00"),
        ("ru", "по средам в 19:00", "01-06 19:00 weekly"),
        ("ru", "8 января 20:00", "01-08 20:00"),
        ("ru", "через час", "01-04 14:00"),
        ("ru", "через 2ч 30мин", "01-04 15:30"),
        ("en", "friday at 8 in the evening", "01-08 20:00"),
        ("en", "every night at 9:30", "01-04 21:30 daily"),
        ("en", "every night at 9", "01-04 21:00 daily"),
        ("de", "jeden Abend um 9:30", "01-04 21:30 daily"),
        ("de", "jeden Morgen um 9", "01-05 09:00 daily"),
        ("es", "todas las noches a las 9:30", "01-04 21:30 daily"),
        ("es", "cada mañana a las 9", "01-05 09:00 daily"),
        ("fr", "tous les soirs à 9h30", "01-04 21:30 daily"),
        ("pt-BR", "toda noite às 9:30", "01-04 21:30 daily"),
        ("ru", "каждый вечер в 9:30", "01-04 21:30 daily"),
        ("en", "tonight at 1", "01-05 01:00"),
        ("de", "heute Nacht um 1", "01-05 01:00"),
        ("de", "heute Abend um 5", "01-04 17:00"),
        ("es", "esta noche a la 1:00", "01-05 01:00"),
        ("es", "esta tarde a las 3", "01-04 15:00"),
        ("fr", "ce soir à 1h", "01-05 01:00"),
        ("pt-BR", "hoje à noite à 1h", "01-05 01:00"),
        ("ru", "сегодня в 2 часа ночи", "01-05 02:00"),
        ("fr", "10h", "01-05 10:00"),
        ("fr", "10 heures", "01-05 10:00"),
        ("fr", "dans 10h", "01-04 23:00"),
        ("fr", "10 hours", "01-04 23:00"),
        ("pt-BR", "10h", "01-05 10:00"),
        ("pt-BR", "20h30min", "01-04 20:30"),
        ("es", "20 hrs", "01-04 20:00"),
        ("de", "10 Stunden", "01-04 23:00"),
        ("en", "10h", "01-04 23:00"),
        ("en", "20 hours", "01-05 09:00"),
    ];
    let wrong = cases.iter().map(|&(language, typed, meant)| (typed, moment(language, typed), meant));
    assert_eq!(wrong.filter(|(_, read, meant)| read.as_deref() != Ok(meant)).collect::<Vec<_>>(), []);
    assert_eq!(moment("es", "el viernes a las 8"), Err(BadMoment::NoTime));
    assert_eq!(moment("en", "8/2 20:00"), Err(BadMoment::AmbiguousDate));
    assert_eq!(moment("de", "irgendwann"), Err(BadMoment::Unreadable));
}

#[test]
fn several_days_and_intervals_are_read_in_every_language() {
    let meanings = [
        "01-04 18:00 1 2 3 4 5",
        "01-09 15:00 6 7",
        "01-04 20:00 1 3 5",
        "01-04 19:00 every 6h",
        "01-04 14:00 every 1h",
    ];
    for (language, forms) in [
        ("en", ["weekdays 6pm", "weekends 15:00", "mon, wed, fri 20:00", "every 6h", "hourly"]),
        (
            "en",
            [
                "Mon-Fri at 18:00",
                "every Sat & Sun 3 PM",
                "Mondays,Wednesdays and Fridays 8pm",
                "Every 6 hours",
                "every hour",
            ],
        ),
        ("de", ["werktags 18 Uhr", "am Wochenende 15:00", "Mo, Mi, Fr 20:00", "alle 6 Stunden", "stündlich"]),
        (
            "es",
            [
                "entre semana a las 18:00",
                "fines de semana 15:00",
                "lunes, miércoles y viernes 20:00",
                "cada 6 horas",
                "cada hora",
            ],
        ),
        (
            "fr",
            [
                "en semaine à 18h",
                "le week-end 15h",
                "lundi, mercredi et vendredi 20h",
                "toutes les 6h",
                "toutes les heures",
            ],
        ),
        (
            "pt-BR",
            [
                "dias úteis às 18h",
                "fins de semana 15:00",
                "seg, qua, sex 20:00",
                "a cada 6 horas",
                "de hora em hora",
            ],
        ),
        (
            "ru",
            ["по будням в 18:00", "по выходным 15:00", "пн, ср, пт 20:00", "каждые 6 часов", "каждый час"],
        ),
    ] {
        for (typed, meant) in forms.into_iter().zip(meanings) {
            assert_eq!(moment(language, typed).as_deref(), Ok(meant), "{typed}");
        }
    }
    assert_eq!(moment("en", "every 2 days at 20:00").unwrap(), "01-04 20:00 every 48h");
    assert_eq!(moment("en", "every 90 minutes from 6pm").unwrap(), "01-04 18:00 every 1h 30m");
    assert_eq!(moment("en", "fri, sat midnight").unwrap(), "01-09 00:00 6 7");
    assert_eq!(moment("en", "weekdays"), Err(BadMoment::NoTime));
    for (language, range, list) in [
        ("de", "Mo-Fr", "Mo, Fr"),
        ("es", "lun-vie", "lun, vie"),
        ("fr", "lun-ven", "lun, ven"),
        ("pt-BR", "seg-sex", "seg, sex"),
        ("ru", "пн-пт", "пн, пт"),
    ] {
        assert_eq!(moment(language, &format!("{range} 20:00")).unwrap(), "01-04 20:00 1 2 3 4 5");
        assert_eq!(moment(language, &format!("{list} 20:00")).unwrap(), "01-04 20:00 1 5");
    }
}

#[test]
fn an_interval_that_is_too_short_or_uneven_is_refused_in_every_language() {
    for (language, typed) in [
        ("en", "every 59m"),
        ("en", "every month"),
        ("en", "every other friday 8pm"),
        ("de", "jeden zweiten Freitag 20 Uhr"),
        ("es", "cada 10 minutos"),
        ("fr", "tous les mois"),
        ("pt-BR", "a cada 30 minutos"),
        ("ru", "каждые 5 минут"),
    ] {
        assert_eq!(moment(language, typed), Err(BadMoment::Interval), "{typed}");
    }
}

#[test]
fn hours_that_could_be_a_time_or_a_wait_are_refused() {
    for (language, typed) in [("es", "10h"), ("ru", "10 часов"), ("pt-BR", "2h30min")] {
        assert_eq!(moment(language, typed), Err(BadMoment::TimeOrWait), "{typed}");
    }
    let english_in_france = Dialects([speaking("en").0[0], speaking("fr").0[0]]);
    let now = ZonedDateTime::new(jiff::Timestamp::UNIX_EPOCH, jiff::tz::TimeZone::UTC);
    assert_eq!(english_in_france.moment("10h", &now), Err(BadMoment::TimeOrWait));
}

#[test]
fn a_length_of_time_is_read_in_every_language() {
    for (language, typed, minutes) in [
        ("pt-BR", "uma hora e 30 minutos", 90),
        ("es", "3 días", 4_320),
        ("fr", "1h30", 90),
        ("fr", "2j", 2_880),
        ("de", "2 Std. und 30 Min.", 150),
        ("de", "1,5 Stunden", 90),
        ("ru", "неделя", 10_080),
        ("ru", "10м", 10),
        ("en", "1 month", 43_200),
        ("de", "ein Monat", 43_200),
        ("es", "1 mes", 43_200),
        ("fr", "un mois", 43_200),
        ("pt-BR", "1 mês", 43_200),
        ("ru", "месяц", 43_200),
    ] {
        assert_eq!(speaking(language).duration(typed).map(|it| it.as_mins()), Some(minutes), "{typed}");
    }
    assert_eq!(speaking("de").duration("5"), None);
}

#[test]
fn an_amount_is_read_in_every_language() {
    for (language, typed, amount) in [
        ("pt-BR", "2 mil", Some(2_000)),
        ("es", "mil monedas", Some(1_000)),
        ("es", "1,000", Some(1_000)),
        ("fr", "1\u{202f}500", Some(1_500)),
        ("de", "1.500", Some(1_500)),
        ("de", "1,5 Mio.", Some(1_500_000)),
        ("de", "1,5", None),
        ("de", "12.34", None),
        ("ru", "5к", Some(5_000)),
        ("ru", "2,5 тыс. монет", Some(2_500)),
        ("en", "1.500", None),
        ("en", "5 3", None),
    ] {
        assert_eq!(speaking(language).amount(typed), amount, "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_number_is_read_back_as_its_language_writes_it(number in 0..i64::MAX, digits in 0..19u32) {
        let number = number / 10_i64.pow(digits);
        for locale in DISPATCHER.registry.languages.iter().map(Language::locale) {
            prop_assert_eq!(speaking(locale.language()).amount(&locale.number(number)), Some(number));
        }
    }

    #[test]
    fn a_moment_is_never_in_the_past(typed in "((в|à|um|uhr|h|ночи|soir|[0-9]{1,3}|[:.,/]|\\PC) ?){0,7}") {
        let now = ZonedDateTime::new("2027-01-04T12:00Z".parse().unwrap(), jiff::tz::TimeZone::UTC);
        for language in ["fr", "de", "ru"] {
            prop_assert!(speaking(language).moment(&typed, &now).iter().all(|(it, _)| it.at > now.timestamp()));
        }
    }
}
