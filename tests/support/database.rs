//! A scratch database for one test: a real SQLite file, or a new database on a PostgreSQL server.

use sqlx::{AssertSqlSafe, Connection, Decode, PgConnection, Postgres, Sqlite, SqliteConnection, Type};
use tempfile::TempDir;

/// Set it to a server's URL, and the tests that take any database run on PostgreSQL.
pub const POSTGRES_VARIABLE: &str = "LUDUS_TEST_POSTGRES";

pub struct Database {
    pub url: String,
    /// Holds the SQLite file, and is free for a test's other files.
    pub folder: TempDir,
    /// The server's URL, and the name of the database to drop there.
    postgres: Option<(String, String)>,
}

impl Database {
    pub async fn any() -> Self {
        Self::postgres().await.unwrap_or_else(Self::sqlite)
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite://{}", folder.path().join("ludus.db").display()), folder, postgres: None }
    }

    /// None unless a server has been named.
    pub async fn postgres() -> Option<Self> {
        let server = std::env::var(POSTGRES_VARIABLE).ok().filter(|url| !url.is_empty())?;
        let name = format!("ludus_test_{:016x}", rand::random::<u64>());
        run(&server, &format!("CREATE DATABASE {name}")).await.unwrap();
        let mut url = reqwest::Url::parse(&server).unwrap();
        url.set_path(&name);
        Some(Self { url: url.into(), folder: TempDir::new().unwrap(), postgres: Some((server, name)) })
    }

    /// Runs SQL behind the bot's back.
    pub async fn execute(&self, sql: &str) {
        run(&self.url, sql).await.unwrap();
    }

    /// The one integer that a query gives.
    pub async fn number(&self, sql: &str) -> i64 {
        self.value(sql).await
    }

    /// The one text that a query gives.
    pub async fn text(&self, sql: &str) -> String {
        self.value(sql).await
    }

    async fn value<T>(&self, sql: &str) -> T
    where
        T: Send
            + Unpin
            + Type<Postgres>
            + Type<Sqlite>
            + for<'r> Decode<'r, Postgres>
            + for<'r> Decode<'r, Sqlite>,
    {
        let sql = AssertSqlSafe(sql.to_owned());
        if self.postgres.is_some() {
            sqlx::query_scalar(sql)
                .fetch_one(&mut PgConnection::connect(&self.url).await.unwrap())
                .await
                .unwrap()
        } else {
            let mut connection = SqliteConnection::connect(&self.url).await.unwrap();
            let value = sqlx::query_scalar(sql).fetch_one(&mut connection).await.unwrap();
            connection.close().await.unwrap();
            value
        }
    }
}

async fn run(url: &str, sql: &str) -> sqlx::Result<()> {
    let sql = sqlx::raw_sql(AssertSqlSafe(sql.to_owned()));
    if url.starts_with("postgres") {
        let mut connection = PgConnection::connect(url).await?;
        sql.execute(&mut connection).await?;
        connection.close().await
    } else {
        let mut connection = SqliteConnection::connect(url).await?;
        sql.execute(&mut connection).await?;
        connection.close().await
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Some((server, name)) = self.postgres.take() else { return };
        // The test's own runtime can't be entered again from here.
        let dropping = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.block_on(run(&server, &format!("DROP DATABASE {name} WITH (FORCE)")))
        });
        if !matches!(dropping.join(), Ok(Ok(()))) {
            eprintln!("a scratch database was left on the PostgreSQL server");
        }
    }
}
