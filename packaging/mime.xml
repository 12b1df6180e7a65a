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
  <mime-type type="application/vnd.apache.arrow.file">
    <comment>Arrow table</comment>
    <glob pattern="*.arrow"/>
    <glob pattern="*.feather"/>
  </mime-type>
  <mime-type type="application/vnd.apache.arrow.stream">
    <comment>Arrow stream</comment>
    <glob pattern="*.arrows"/>
  </mime-type>
  <mime-type type="application/x-accdb">
    <comment>Access database</comment>
    <glob pattern="*.accdb"/>
  </mime-type>
  <mime-type type="application/x-sas-data">
    <comment>SAS data set</comment>
    <glob pattern="*.sas7bdat"/>
  </mime-type>
  <mime-type type="application/x-sas-xport">
    <comment>SAS transport file</comment>
    <glob pattern="*.xpt"/>
  </mime-type>
  <mime-type type="application/x-stata-dta">
    <comment>Stata data set</comment>
    <glob pattern="*.dta"/>
  </mime-type>
</mime-info>
