// Streamlit takes a component as one script. This one loads the real module, which may import others.
export default async function (component) {
  const module = await import(new URL(component.data.module, location.href).href);
  return module.default(component);
}
