// Streamlit takes a component as one script. This one loads the real module, which may import others.
export default async function (component) {
  const data = JSON.parse(new TextDecoder().decode(component.data));
  const module = await import(new URL(data.module, location.href).href);
  return module.default({ ...component, data });
}
