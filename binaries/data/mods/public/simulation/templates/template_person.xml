<Entity parent="template_unit">
	<Cost>
		<Population>1</Population>
	</Cost>
	<Identity>
		<Classes datatype="tokens">Living Vital</Classes>
	</Identity>
</Entity>
