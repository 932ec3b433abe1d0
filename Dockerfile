# docker build -t ludus .
# docker run -d --restart unless-stopped --env-file .env -v ludus:/data ludus

FROM rust:1.95-slim-bookworm AS build
WORKDIR /ludus
COPY . .
RUN cargo build --release --locked --bin ludus

# The binary carries its own SQLite, fonts, time zones and root certificates.
FROM debian:bookworm-slim
RUN install -d -o 10001 -g 10001 -m 0700 /data
COPY --from=build /ludus/target/release/ludus /usr/local/bin/ludus
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["ludus"]
