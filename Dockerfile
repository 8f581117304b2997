FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# .ci/check-dockerfile runs this command too, with another folder for /out.
RUN CGO_ENABLED=1 go build -trimpath -tags sqlite_omit_load_extension,osusergo,netgo \
    -ldflags '-s -w -linkmode external -extldflags -static' -o /out/ ./cmd/web ./cmd/admin
RUN mkdir -p /empty/data /empty/tmp

FROM scratch
COPY --from=build /out/ /usr/local/bin/
# A new volume takes its owner from /data. SQLite may use /tmp for large sorts.
COPY --from=build --chown=65532:65532 /empty/data /data
COPY --from=build --chown=65532:65532 /empty/tmp /tmp
USER 65532:65532
ENV PATH=/usr/local/bin PORT=8080 TALLGRASS_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["web", "--check-health"]
CMD ["web"]
