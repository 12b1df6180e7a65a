<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.ingot.Ingot</id>
  <name>Ingot</name>
  <summary>Land source files in PostgreSQL, with every record accounted for</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Ingot previews CSV, JSON, XML, workbooks and more, types their columns, and lands them in bronze tables. No value
      changes meaning on the way in. It brings its own database, keeps a ledger of every load, and charts price
      histories with their defects marked.
    </p>
  </description>
  <launchable type="desktop-id">ingot.desktop</launchable>
  <provides>
    <binary>ingot</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
