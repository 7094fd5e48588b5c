<Entity parent="bad">
<Yard><Makes datatype="tokens">bad</Makes></Yard>
</Entity>
