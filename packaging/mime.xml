<?xml version="1.0" encoding="UTF-8"?>
<!-- Types that Debian 12 does not know. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/vnd.apache.parquet">
    <comment>Parquet table</comment>
    <glob pattern="*.parquet"/>
  </mime-type>
  <mime-type type="application/avro">
    <comment>Avro records</comment>
    <glob pattern="*.avro"/>
  </mime-type>
  <mime-type type="application/x-ndjson">
    <comment>JSON Lines</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.jsonl"/>
    <glob pattern="*.ndjson"/>
  </mime-type>
</mime-info>
