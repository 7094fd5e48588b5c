<Entity parent="template_flag">
<Ownership/><Cannon/>
</Entity>
