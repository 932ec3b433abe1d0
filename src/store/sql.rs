//! Queries, arguments and rows that work with both databases.

use std::borrow::Cow;
use std::fmt::Write;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Column as _, PgConnection, Row as _, SqliteConnection, TypeInfo, ValueRef};

use super::error::{Result, StoreError};
use crate::input::name::Name;
use crate::rules::ids::{ChannelId, GameId, InteractionId, LoadoutId, MemberKey, RoleId, ServerId, UserId};
use crate::rules::tags::{Kind, LeaderboardName, Reason};
use crate::rules::wallet::Item;

/// How many queries are joined for SQLite: few enough that the combinations stay among the prepared statements.
const JOINED: usize = 3;
/// Rows in one bulk statement. Longer statements would take more memory among the prepared ones.
pub const IN_BULK: usize = 25;

/// A column's value. A null keeps its type, because PostgreSQL fixes a parameter's type when it prepares the query.
#[derive(Clone, Debug)]
pub enum Value {
    Integer(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
}

/// A query. Its text is always the program's own, and whatever a member typed travels in `arguments`.
pub struct Query {
    pub text: Cow<'static, str>,
    pub arguments: Vec<Value>,
}

/// A query, and the arguments for its `$1`, `$2` and so on.
#[macro_export]
macro_rules! sql {
    ($text:expr $(, $argument:expr)* $(,)?) => {
        $crate::store::sql::Query { text: $text.into(), arguments: $crate::row![$($argument),*] }
    };
}

/// The values of one row, for [`Query::insert`].
#[macro_export]
macro_rules! row {
    ($($value:expr),* $(,)?) => {
        vec![$($crate::store::sql::Column::encode(Some(&$value))),*]
    };
}

impl Query {
    pub fn followed_by(self, more: &str) -> Self {
        Self { text: format!("{} {more}", self.text).into(), ..self }
    }

    /// Inserts many rows with one statement.
    pub fn insert(into: &str, rows: Vec<Vec<Value>>) -> Self {
        Self::values(&format!("INSERT INTO {into}"), rows)
    }

    /// Inserts any number of rows with statements of only two sizes, which stay prepared.
    pub fn insert_all(into: &str, rows: &[Vec<Value>], on_conflict: &str) -> Vec<Self> {
        let (bulk, rest) = rows.split_at(rows.len() - rows.len() % IN_BULK);
        let insert = |rows: &[_]| Self::insert(into, rows.to_vec()).followed_by(on_conflict);
        bulk.chunks(IN_BULK).chain(rest.chunks(1)).map(insert).collect()
    }

    /// `start`, followed by the rows as `VALUES`.
    pub fn values(start: &str, rows: Vec<Vec<Value>>) -> Self {
        let mut text = format!("{start} VALUES (");
        let columns = rows.iter().flat_map(|row| 0..row.len());
        for (number, column) in (1..).zip(columns) {
            let separator = match (number, column) {
                (1, _) => "",
                (_, 0) => "), (",
                _ => ", ",
            };
            // Writing to a string can't fail.
            _ = write!(text, "{separator}${number}");
        }
        text.push(')');
        Self { text: text.into(), arguments: rows.into_iter().flatten().collect() }
    }
}

pub enum Connection<'a> {
    Sqlite(&'a mut SqliteConnection),
    Postgres(&'a mut PgConnection),
}

macro_rules! bound {
    ($query:expr) => {{
        let Query { text, arguments } = $query;
        arguments.into_iter().fold(sqlx::query(AssertSqlSafe(text)), |query, argument| match argument {
            Value::Integer(value) => query.bind(value),
            Value::Real(value) => query.bind(value),
            Value::Text(value) => query.bind(value),
        })
    }};
}

impl<'a> Connection<'a> {
    pub fn stream(self, query: Query) -> BoxStream<'a, Result<SqlRow>> {
        match self {
            Self::Sqlite(to) => match for_sqlite([query]) {
                Ok(query) => bound!(query).fetch(to).map_ok(SqlRow::Sqlite).err_into().boxed(),
                Err(error) => stream::iter([Err(error)]).boxed(),
            },
            Self::Postgres(to) => bound!(query).fetch(to).map_ok(SqlRow::Postgres).err_into().boxed(),
        }
    }

    /// Runs the queries in order, and returns how many rows changed.
    pub fn run(self, queries: Vec<Query>) -> BoxFuture<'a, Result<u64>> {
        Box::pin(async move {
            let mut queries = queries.into_iter();
            let mut changed = 0;
            match self {
                Self::Sqlite(to) => {
                    while queries.len() > 0 {
                        let joined = for_sqlite(queries.by_ref().take(JOINED))?;
                        changed += bound!(joined).execute(&mut *to).await?.rows_affected();
                    }
                }
                Self::Postgres(to) => {
                    for query in queries {
                        changed += bound!(query).execute(&mut *to).await?.rows_affected();
                    }
                }
            }
            Ok(changed)
        })
    }
}

/// Joins queries into one, since the hand-over to SQLite's thread costs more than most statements do.
///
/// Each `$1` becomes `+?`. SQLite searches a list to find a numbered parameter, which is slow in a bulk statement.
/// It also looks at a bare parameter's value while it plans, and would then compile the statement again on every use.
fn for_sqlite(queries: impl IntoIterator<Item = Query>) -> Result<Query> {
    let mut text = String::new();
    let mut arguments = Vec::new();
    for query in queries {
        text.reserve(query.text.len() + 1);
        let mut pieces = query.text.split('$');
        text.extend([if text.is_empty() { "" } else { ";" }, pieces.next().unwrap_or_default()]);
        for piece in pieces {
            let (digits, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
            let argument =
                digits.parse().ok().and_then(|number: usize| query.arguments.get(number.checked_sub(1)?));
            let missing = || StoreError::Failed(format!("no argument for ${digits} in {}", query.text));
            arguments.push(argument.ok_or_else(missing)?.clone());
            text.extend(["+?", rest]);
        }
    }
    Ok(Query { text: text.into(), arguments })
}

pub enum SqlRow {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl SqlRow {
    pub fn get<T: Column>(&self, column: &str) -> Result<T> {
        T::decode(self.value(column)?)
            .ok_or_else(|| StoreError::Failed(format!("{column} holds an unexpected value")))
    }

    pub fn columns(&self) -> Vec<&str> {
        match self {
            Self::Sqlite(row) => row.columns().iter().map(|column| column.name()).collect(),
            Self::Postgres(row) => row.columns().iter().map(|column| column.name()).collect(),
        }
    }

    pub fn value(&self, column: &str) -> Result<Value> {
        macro_rules! read {
            ($row:expr) => {
                match $row.try_get_raw(column)?.type_info().name() {
                    "TEXT" => Value::Text($row.try_get(column)?),
                    "REAL" | "FLOAT8" => Value::Real($row.try_get(column)?),
                    _ => Value::Integer($row.try_get(column)?),
                }
            };
        }
        Ok(match self {
            Self::Sqlite(row) => read!(row),
            Self::Postgres(row) => read!(row),
        })
    }
}

/// A type that is stored in one column.
pub trait Column: Sized {
    fn encode(value: Option<&Self>) -> Value;
    fn decode(value: Value) -> Option<Self>;
}

impl<T: Column> Column for Option<T> {
    fn encode(value: Option<&Self>) -> Value {
        T::encode(value.and_then(Option::as_ref))
    }

    fn decode(value: Value) -> Option<Self> {
        match value {
            Value::Integer(None) | Value::Real(None) | Value::Text(None) => Some(None),
            value => T::decode(value).map(Some),
        }
    }
}

/// Makes types storable, given the kind of column and the conversions to and from it.
#[macro_export]
macro_rules! columns {
    ($variant:ident for $($type:ty),+: $encode:expr, $decode:expr) => {$(
        impl $crate::store::sql::Column for $type {
            fn encode(value: Option<&Self>) -> $crate::store::sql::Value {
                $crate::store::sql::Value::$variant(value.map($encode))
            }

            fn decode(value: $crate::store::sql::Value) -> Option<Self> {
                if let $crate::store::sql::Value::$variant(value) = value { value.and_then($decode) } else { None }
            }
        }
    )+};
}

columns!(Integer for i64: |n| *n, Some);
columns!(Integer for u32: |n| i64::from(*n), |n| n.try_into().ok());
columns!(Integer for usize: |n| *n as i64, |n| n.try_into().ok());
columns!(Integer for bool: |flag| i64::from(*flag), |n| Some(n != 0));
columns!(Integer for Timestamp: |at| at.as_millisecond(), |n| Timestamp::from_millisecond(n).ok());
columns!(Integer for ServerId, ChannelId, UserId, RoleId, InteractionId, MemberKey, GameId, LoadoutId:
    |id| id.0, |n| Some(Self(n)));
columns!(Integer for SignedDuration: SignedDuration::as_secs, |n| Some(SignedDuration::from_secs(n)));
columns!(Real for f64: |n| *n, Some);
// PostgreSQL refuses a null character in text.
columns!(Text for String: |text| text.replace('\0', ""), Some);
columns!(Text for Name: |name| name.as_str().to_owned(), |text| Some(Name::trusted(text)));
columns!(Text for Kind, LeaderboardName, Item, Reason: ToString::to_string, |text| text.parse().ok());

/// A value that is stored as JSON text.
pub struct Json<T>(pub T);

impl<T: Serialize + DeserializeOwned> Column for Json<T> {
    fn encode(value: Option<&Self>) -> Value {
        // Our types always serialise. If one did not, the column's NOT NULL would refuse the row.
        Value::Text(value.and_then(|json| serde_json::to_string(&json.0).ok()))
    }

    fn decode(value: Value) -> Option<Self> {
        serde_json::from_str(&String::decode(value)?).ok().map(Json)
    }
}
