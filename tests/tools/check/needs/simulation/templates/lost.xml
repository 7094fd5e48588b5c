<Entity parent="template_flag">

</Entity>
