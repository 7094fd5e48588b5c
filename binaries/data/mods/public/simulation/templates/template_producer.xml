<Entity parent="template_building">
	<Identity>
		<Classes datatype="tokens">Vital</Classes>
	</Identity>
	<ProductionQueue>
		<Speed>1</Speed>
	</ProductionQueue>
	<RallyPoint/>
</Entity>
